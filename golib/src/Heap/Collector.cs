using System;
using System.Runtime.CompilerServices;
using System.Threading;

namespace Golib;

/// <summary>The CLR's collector, in the terms of Go's.</summary>
public static class Collector
{
    static long forced;

    /// <summary>A full collection. When it returns, the finalizers that it found due have mostly run.</summary>
    public static void Collect() => Force(GCCollectionMode.Forced);

    public static void ReturnMemory() => Force(GCCollectionMode.Aggressive);

    public static void KeepAlive(Any value) => GC.KeepAlive(value.Data.Owner);

    /// <summary>Bytes: in use, ever allocated, and held from the system.</summary>
    public static (ulong Live, ulong Total, ulong Committed) Sizes()
    {
        long committed = GC.GetGCMemoryInfo().TotalCommittedBytes, live = GC.GetTotalMemory(false);
        return ((ulong)live, (ulong)GC.GetTotalAllocatedBytes(precise: true), (ulong)Math.Max(committed, live));
    }

    /// <summary>Collections of any generation, those of them that were asked for, and the nanoseconds that all took.</summary>
    public static (uint Count, uint Forced, ulong Paused) Cycles() =>
        ((uint)GC.CollectionCount(0), (uint)Volatile.Read(ref forced), (ulong)GC.GetTotalPauseDuration().Ticks * 100);

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Force(GCCollectionMode mode)
    {
        Interlocked.Increment(ref forced);
        CycleWatch.BeforeForcedCycle();
        GC.Collect(GC.MaxGeneration, mode, blocking: true, compacting: mode == GCCollectionMode.Aggressive);
        GC.WaitForPendingFinalizers();
        FinalizerQueue.GiveHeadStart();
    }
}
