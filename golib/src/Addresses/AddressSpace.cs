using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>
/// Gives each owner that is asked for one a range of made-up addresses, which stays the same while the collector moves it.
/// The ranges start where Go's heap does, far from anything that the kernel maps, and are never used twice.
/// </summary>
static unsafe class AddressSpace
{
    const ulong Start = 0xc000000000, Alignment = 16;

    sealed class Range(object owner, nuint start)
    {
        public readonly WeakReference<object> Owner = new(owner, trackResurrection: true);
        public readonly nuint Start = start;
    }

    static readonly ConditionalWeakTable<object, Range> byOwner = [];
    static readonly List<Range> ranges = [];
    static nuint end = unchecked((nuint)Start);
    static int sweepAt = 1024;

    public static nuint StartOf(object owner)
    {
        if (byOwner.TryGetValue(owner, out var range)) return range.Start;
        lock (ranges)
        {
            if (byOwner.TryGetValue(owner, out range)) return range.Start;
            if (ranges.Count == sweepAt)
            {
                ranges.RemoveAll(static old => !old.Owner.TryGetTarget(out _));
                sweepAt = Math.Max(sweepAt, 2 * ranges.Count);
            }
            // An array's first element is aligned, as it would be in Go.
            range = new Range(owner, owner is Array ? end + (nuint)Alignment - (nuint)RawData.ArrayStart : end);
            end = (range.Start + SizeOf(owner) + (nuint)Alignment) & ~((nuint)Alignment - 1);
            byOwner.Add(owner, range);
            ranges.Add(range);
            return range.Start;
        }
    }

    /// <summary>The pointer for a made-up address whose owner lives, or nil.</summary>
    public static RawPtr Find(nuint address)
    {
        if (address < Start || address >= end) return default;
        lock (ranges)
        {
            int low = 0;
            for (int high = ranges.Count; high - low > 1;)
            {
                int middle = (low + high) / 2;
                if (ranges[middle].Start <= address) low = middle;
                else high = middle;
            }
            if (!ranges[low].Owner.TryGetTarget(out object? owner)) return default;
            nuint offset = address - ranges[low].Start;
            return offset <= SizeOf(owner) ? new RawPtr(owner, (nint)offset) : default;
        }
    }

    /// <summary>The bytes of an object from offset 0 on. The second word of a method table is the size of an instance.</summary>
    public static nuint SizeOf(object owner)
    {
        const int Header = 16;
        var table = (uint*)owner.GetType().TypeHandle.Value;
        if (owner is not Array array) return table[1] - Header;
        return (nuint)RawData.ArrayStart + (nuint)array.LongLength * (nuint)RuntimeHelpers.SizeOf(ElementOf(array));
    }

    static RuntimeTypeHandle ElementOf(Array array) => array.GetType().GetElementType()!.TypeHandle;
}
