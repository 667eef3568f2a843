using System;
using System.Runtime.CompilerServices;

namespace Golib;

// Converted code gives arrays and collection expressions only to functions that have no overload for a slice.
[CollectionBuilder(typeof(SliceBuilder), nameof(SliceBuilder.Create))]
public readonly partial struct Slice<T>
{
    /// <summary>Shares an array's elements. Null is the nil slice.</summary>
    public static implicit operator Slice<T>(T[]? elements) => elements == null ? default : Builtin.SliceOf(elements);

    /// <summary>Copies the elements.</summary>
    public T[] ToArray() => Span.ToArray();

    public SliceEnumerator<T> GetEnumerator() => new(this);
}

/// <summary>Makes a slice of a collection expression.</summary>
public static class SliceBuilder
{
    /// <summary><c>[]</c> is the nil slice, which is what Go passes for no variadic arguments.</summary>
    public static Slice<T> Create<T>(ReadOnlySpan<T> elements) => elements.IsEmpty ? default : Builtin.SliceOf(elements.ToArray());
}

/// <summary><c>foreach</c> over a slice. Unlike a span's, it may be held across an <c>await</c>.</summary>
public struct SliceEnumerator<T>(Slice<T> slice)
{
    private nint index = -1;

    public readonly ref T Current => ref slice[index];

    public bool MoveNext() => ++index < slice.Len;
}
