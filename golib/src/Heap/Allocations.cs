using System;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>
/// Counts the objects that a call allocates, where the CLR counts only bytes. A thread's new objects lie in a row, so those
/// between two markers can be stepped through. Bytes that are not in such a row count as objects of the smallest size.
/// </summary>
public static unsafe class Allocations
{
    const int Smallest = 24;
    // A thread takes memory in chunks, with a filler between them, from regions that are multiples of the block.
    const int Chunk = 8000, Block = 1 << 20;
    // The first word of a method table has these flags, and below them the size of an element. The second is the fixed size.
    const uint HasElements = 0x8000_0000, IsArray = 0x0008_0000;

    // The last run that was counted. It stands for another of the same function and size.
    static (MethodInfo? Function, long Bytes, int Objects) counted;

    public static ulong During(Action call)
    {
        var caller = Goroutine.Current;
        caller.HasBlocked = false;
        long total = GC.GetTotalAllocatedBytes(precise: true), own = GC.GetAllocatedBytesForCurrentThread();
        int collections = GC.CollectionCount(0);
        byte* start = Mark() + Smallest;
        call();
        byte* end = Mark();
        own = GC.GetAllocatedBytesForCurrentThread() - own - 2 * Smallest;
        // Go counts on one processor, where others run only while the caller blocks. The JIT's thread allocates too.
        total = caller.HasBlocked ? Math.Max(GC.GetTotalAllocatedBytes(precise: true) - total - 2 * Smallest, own) : own;
        long fillers = end - start - own;
        bool isRow = (nint)start / Block == (nint)end / Block && fillers >= 0 && fillers <= 2 * Smallest * (own / Chunk + 2);
        // The copy is true if no collection has moved anything by the time that it is made.
        byte[]? row = own > 0 && isRow && GC.CollectionCount(0) == collections ? new ReadOnlySpan<byte>(start, (int)(end - start)).ToArray() : null;
        if (row != null && GC.CollectionCount(0) == collections) counted = (call.Method, own, Count(row));
        bool isKnown = counted.Bytes == own && counted.Function == call.Method;
        return (ulong)(isKnown ? counted.Objects + (total - own) / Smallest : total / Smallest);
    }

    [MethodImpl(MethodImplOptions.NoInlining | MethodImplOptions.NoOptimization)]
    static byte* Mark()
    {
        object marker = new();
        return (byte*)Unsafe.As<object, nint>(ref marker);
    }

    static int Count(byte[] row)
    {
        int count = 0;
        for (long at = 0; at < row.Length;)
        {
            var table = (uint*)BitConverter.ToInt64(row, (int)at);
            int elementSize = (table[0] & HasElements) != 0 ? (ushort)table[0] : 0;
            bool isFiller = elementSize == 1 && (table[0] & IsArray) == 0;
            if (!isFiller) count++;
            at += (table[1] + elementSize * (long)BitConverter.ToUInt32(row, (int)at + 8) + 7) & ~7;
        }
        return count;
    }
}
