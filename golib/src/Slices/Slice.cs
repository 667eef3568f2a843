using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Golib;

/// <summary>Go's <c>[]T</c>.</summary>
/// <remarks>A slice of empty structs has no memory, so that it can have any length. Even its smallest members are inlined by force:
/// a call on a rare path would keep a copy in the frame, which the function zeroes on every entry.</remarks>
public readonly partial struct Slice<T>
{
    public readonly object? Owner;
    public readonly nint Offset;
    public readonly nint Len;
    public readonly nint Cap;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Slice(object? owner, nint offset, nint length, nint capacity)
    {
        Owner = owner;
        Offset = offset;
        Len = length;
        Cap = capacity;
    }

    public bool IsNil => Owner is null;

    public RawPtr Data
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get => new(Owner, Offset);
    }

    public Span<T> Span
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get => Owner is null ? default : MemoryMarshal.CreateSpan(ref Unchecked(0), checked((int)Len));
    }

    // Without the test for null the JIT would make its own, by reading the owner's header from another cache line.
    // Nothing here is a call, since the JIT's first tier inlines none.
    public ref T this[nint index]
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get
        {
            var owner = Unsafe.As<RawData>(Owner);
            if ((nuint)index >= (nuint)Len || owner is null) Throw.Index(index, Len);
            return ref Unsafe.As<byte, T>(ref Unsafe.AddByteOffset(
                ref owner.First,
                Unsafe.SizeOf<T>() == 1 && !typeof(T).IsPrimitive && Heap.HasNoSize<T>() ? Offset : Offset + index * Unsafe.SizeOf<T>()));
        }
    }

    public ref T this[ulong index]
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get
        {
            if (index >= (ulong)Len) Throw.Index(index, Len);
            return ref this[(nint)index];
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Ptr<T> Addr(nint index)
    {
        if ((nuint)index >= (nuint)Len) Throw.Index(index, Len);
        return new(Owner, OffsetOf(index));
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Ptr<T> Addr(ulong index)
    {
        if (index >= (ulong)Len) Throw.Index(index, Len);
        return new(Owner, OffsetOf((nint)index));
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Slice<T> Sub(nint low)
    {
        if ((nuint)low > (nuint)Len) Throw.Slice(low, Len, Cap);
        return new(Owner, OffsetOf(low), Len - low, Cap - low);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Slice<T> Sub(nint low, nint high)
    {
        if ((nuint)high > (nuint)Cap || (nuint)low > (nuint)high) Throw.Slice(low, high, Cap);
        return new(Owner, OffsetOf(low), high - low, Cap - low);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Slice<T> Sub(nint low, nint high, nint max)
    {
        if ((nuint)max > (nuint)Cap || (nuint)high > (nuint)max || (nuint)low > (nuint)high) Throw.Slice(low, high, max, Cap);
        return new(Owner, OffsetOf(low), high - low, max - low);
    }

    /// <summary>The same bytes as a string. They must not change while it is in use.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Str AsStr() => new(Owner, Offset, Len);

    /// <summary>Slices a whole array, whose panic speaks of its length and not its capacity.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Slice<T> SubOfArray(nint low, nint high)
    {
        if ((nuint)high > (nuint)Cap) Throw.Substring(low, high, Cap);
        return Sub(low, high);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Slice<T> SubOfArray(nint low, nint high, nint max)
    {
        if ((nuint)max > (nuint)Cap) Throw.ArrayMax(max, Cap);
        return Sub(low, high, max);
    }

    /// <summary>An element that is known to be there.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public ref T Unchecked(nint index) => ref Unsafe.Add(
        ref Unsafe.As<byte, T>(ref Unsafe.AddByteOffset(ref Unsafe.As<RawData>(Owner)!.First, Offset)),
        Unsafe.SizeOf<T>() == 1 && !typeof(T).IsPrimitive && Heap.HasNoSize<T>() ? 0 : index);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal nint OffsetOf(nint index) =>
        Unsafe.SizeOf<T>() == 1 && !typeof(T).IsPrimitive && Heap.HasNoSize<T>() ? Offset : Offset + index * Unsafe.SizeOf<T>();
}
