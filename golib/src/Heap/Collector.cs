using System;
using System.Threading;

namespace Golib;

/// <summary>The CLR's collector, in the terms of Go's.</summary>
public static class Collector
{
    static long forced;

    /// <summary>A full collection. When it returns, the finalizers that it found due are on their way.</summary>
    public static void Collect()
    {
        Interlocked.Increment(ref forced);
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }

    public static void ReturnMemory()
    {
        Interlocked.Increment(ref forced);
        GC.Collect(GC.MaxGeneration, GCCollectionMode.Aggressive, blocking: true, compacting: true);
        GC.WaitForPendingFinalizers();
    }

    public static void KeepAlive(Any value) => GC.KeepAlive(value.Data.Owner);

    /// <summary>Calls a function, which must not block, after each full collection, for as long as it returns true.</summary>
    public static void OnCycle(Func<bool> again) => _ = new CycleWatch(again);

    /// <summary>Bytes: in use, ever allocated, and held from the system.</summary>
    public static (ulong Live, ulong Total, ulong Committed) Sizes()
    {
        long committed = GC.GetGCMemoryInfo().TotalCommittedBytes, live = GC.GetTotalMemory(false);
        return ((ulong)live, (ulong)GC.GetTotalAllocatedBytes(precise: true), (ulong)Math.Max(committed, live));
    }

    /// <summary>Collections of any generation, those of them that were asked for, and the nanoseconds that all took.</summary>
    public static (uint Count, uint Forced, ulong Paused) Cycles() =>
        ((uint)GC.CollectionCount(0), (uint)Volatile.Read(ref forced), (ulong)GC.GetTotalPauseDuration().Ticks * 100);

    // Unreachable from the start, and revived by its finalizer each time.
    sealed class CycleWatch(Func<bool> again)
    {
        int seen = GC.CollectionCount(GC.MaxGeneration);

        ~CycleWatch()
        {
            int count = GC.CollectionCount(GC.MaxGeneration);
            if (count != seen && !again()) return;
            seen = count;
            GC.ReRegisterForFinalize(this);
        }
    }
}
