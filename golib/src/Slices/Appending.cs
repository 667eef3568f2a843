using System;
using System.Runtime.CompilerServices;

namespace Golib;

public static partial class Builtin
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Slice<T> Append<T>(Slice<T> slice, in T element)
    {
        var longer = Extend(slice, 1);
        longer.Unchecked(slice.Len) = element;
        return longer;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Slice<T> AppendMany<T>(Slice<T> slice, ReadOnlySpan<T> elements)
    {
        var longer = Extend(slice, elements.Length);
        for (int i = 0; i < elements.Length; i++) longer.Unchecked(slice.Len + i) = elements[i];
        return longer;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Slice<T> AppendSlice<T>(Slice<T> slice, Slice<T> elements)
    {
        var longer = Extend(slice, elements.Len);
        Heap.Move<T>(new(longer.Owner, longer.OffsetOf(slice.Len)), elements.Data, elements.Len);
        return longer;
    }

    /// <summary>Appends a string to a slice of bytes.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Slice<T> AppendSlice<T>(Slice<T> slice, Str text) => AppendSlice(slice, new Slice<T>(text.Owner, text.Offset, text.Len, text.Len));

    /// <summary><c>x = append(x, element)</c>. While there is room it writes only the length, and so needs no write barrier.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void AppendTo<T>(ref Slice<T> slice, T element)
    {
        nint length = slice.Len;
        if (length == slice.Cap) Grow(ref slice, 1);
        Unsafe.AsRef(in slice.Len) = length + 1;
        slice[length] = element;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void AppendSliceTo<T>(ref Slice<T> slice, Slice<T> elements)
    {
        nint length = slice.Len;
        if (elements.Len > slice.Cap - length) Grow(ref slice, elements.Len);
        Unsafe.AsRef(in slice.Len) = length + elements.Len;
        Heap.Move<T>(new(slice.Owner, slice.OffsetOf(length)), new(elements.Owner, elements.Offset), elements.Len);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void AppendSliceTo<T>(ref Slice<T> slice, Str text) => AppendSliceTo(ref slice, new Slice<T>(text.Owner, text.Offset, text.Len, text.Len));

    /// <summary><c>x = x[low:]</c>, which needs no write barrier either.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Reslice<T>(ref Slice<T> slice, nint low) => Reslice(ref slice, low, slice.Len);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Reslice<T>(ref Slice<T> slice, nint low, nint high)
    {
        if ((nuint)high > (nuint)slice.Cap || (nuint)low > (nuint)high) Throw.Slice(low, high, slice.Cap);
        Unsafe.AsRef(in slice.Len) = high - low;
        if (low == 0) return;
        Unsafe.AsRef(in slice.Cap) -= low;
        Unsafe.AsRef(in slice.Offset) = slice.OffsetOf(low);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void Grow<T>(ref Slice<T> slice, nint count) => slice = Extend(slice, count).Sub(0, slice.Len);

    /// <summary><c>append(slice, make([]T, count)...)</c>, without the second slice.</summary>
    public static Slice<T> AppendZeros<T>(Slice<T> slice, nint count)
    {
        if (count < 0) Throw.Runtime("makeslice: len out of range");
        var longer = Extend(slice, count);
        if (longer.Cap == slice.Cap) Clear(longer.Sub(slice.Len));
        return longer;
    }

    // The slow path takes and returns single words, so that the slice can stay in registers.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static Slice<T> Extend<T>(Slice<T> slice, nint count)
    {
        var data = slice.Data;
        nint length = slice.Len + count, capacity = slice.Cap;
        if ((nuint)length > (nuint)capacity)
        {
            capacity = NextCapacity<T>(capacity, length);
            data = Heap.Reallocate<T>(data, slice.Len, capacity);
        }
        return new(data.Owner, data.Offset, length, capacity);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static nint NextCapacity<T>(nint capacity, nint needed) => Growth.Next(TypeOf<T>.Type, capacity, needed);
}
