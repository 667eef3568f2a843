using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Golib;

public static partial class Builtin
{
    /// <summary>An array that starts with <paramref name="elements"/>, and is zero after them.</summary>
    public static A ArrayOf<A, T>(ReadOnlySpan<T> elements)
    {
        A array = default!;
        elements.CopyTo(MemoryMarshal.CreateSpan(ref Unsafe.As<A, T>(ref array), elements.Length));
        return array;
    }

    /// <summary><c>p[:]</c> for a pointer to an array. Panics on nil.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Slice<T> Elements<T>(RawPtr array, nint length)
    {
        if (array.IsNil) Throw.NilDereference();
        return new(array.Owner, array.Offset, length, length);
    }

    /// <summary><c>(*[length]T)(slice)</c>.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Ptr<A> ArrayPointer<A, T>(Slice<T> slice, nint length)
    {
        if (slice.Len < length) Throw.ShortSlice(slice.Len, length);
        return new(slice.Owner, slice.Offset);
    }
}
