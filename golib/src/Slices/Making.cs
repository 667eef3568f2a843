using System;
using System.Runtime.CompilerServices;

namespace Golib;

public static partial class Builtin
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Slice<T> MakeSlice<T>(nint length) => MakeSlice<T>(length, length);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Slice<T> MakeSlice<T>(nint length, nint capacity)
    {
        if ((nuint)capacity > int.MaxValue || (nuint)length > (nuint)capacity) CheckSliceSize(typeof(T), length, capacity);
        var data = Heap.Allocate<T>(capacity);
        return new(data.Owner, data.Offset, length, capacity);
    }

    /// <summary>An unsigned bound of a slice expression.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static nint Bound(ulong bound)
    {
        if ((nint)bound < 0) Throw.BoundIsUnsigned = true;
        return (nint)bound;
    }

    /// <summary>A slice that takes over an array.</summary>
    public static Slice<T> SliceOf<T>(T[] elements) => new(elements, RawData.ArrayStart, elements.Length, elements.Length);

    private static void CheckSliceSize(Type element, nint length, nint capacity)
    {
        nint size = TypeTable.Of(element).Size;
        long most = size == 0 ? long.MaxValue : Heap.MostBytes / size;
        if (length < 0 || length > most) Throw.Runtime("makeslice: len out of range");
        if (capacity < length || capacity > most) Throw.Runtime("makeslice: cap out of range");
    }
}
