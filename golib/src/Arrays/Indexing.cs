using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>The checked element of an array, given its first.</summary>
internal static class Indexing
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ref T In<T>(ref T first, nint index, nint length)
    {
        if ((nuint)index >= (nuint)length) Throw.Index(index, length);
        return ref Unsafe.Add(ref first, index);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ref T In<T>(ref T first, ulong index, nint length)
    {
        if (index >= (ulong)length) Throw.Index(index, length);
        return ref Unsafe.Add(ref first, (nint)index);
    }
}
