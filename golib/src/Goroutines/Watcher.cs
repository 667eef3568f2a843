using System.Threading;

namespace Golib;

/// <summary>
/// Finds threads for waiting goroutines. While any wait, one carrier watches: it takes one as soon as a processor is free, or
/// when none has been taken for a time slice, and passes the watch on. So no goroutine that computes or blocks can starve the rest.
/// </summary>
static class Watcher
{
    /// <summary>In nanoseconds, as are the naps.</summary>
    public const long TimeSlice = 2_000_000;

    const long ShortNap = 50_000, LongNap = 1_000_000;
    const int SearchRounds = 96, RoundsPerLook = 16, HopelessLooks = 100;

    /// <summary>Set under the carriers' lock.</summary>
    public static volatile Carrier? Current;

    // Carriers that have run out of work and spin for more. They stand in for the watcher.
    static int searchers;

    /// <summary>Sees to it that a goroutine which was just put in a slot will be noticed.</summary>
    public static void Ensure()
    {
        if (Current == null && Volatile.Read(ref searchers) == 0) Carrier.Summon();
    }

    /// <summary>The same, and cuts the watcher's nap short if it could take a goroutine now.</summary>
    public static void Urge()
    {
        if (Volatile.Read(ref searchers) > 0) return;
        if (Current is not { } watcher) Carrier.Summon();
        else if (Scheduler.FreeProcessors > 0) watcher.Parker.Wake();
    }

    /// <summary>Spins briefly for a goroutine to run. The caller is active.</summary>
    public static Goroutine? Search()
    {
        Interlocked.Increment(ref searchers);
        Goroutine? found = null;
        for (int round = 0; round < SearchRounds && (found = RunQueue.Take()) == null; round++)
        {
            if (round % RoundsPerLook == 0) Slot.SpillStale();
            Scheduler.Pause(round);
        }
        Interlocked.Decrement(ref searchers);
        PassOn();
        return found;
    }

    /// <summary>Keeps the watch until there is a goroutine for the caller, which is then active, or until none waits.</summary>
    public static Goroutine? Watch(Parker parker)
    {
        Goroutine? found = null;
        long stalledSince = Clock.Monotonic();
        for (int taken = RunQueue.Taken, hopeless = 0; Slot.SpillStale() | RunQueue.Count > 0;)
        {
            long now = Clock.Monotonic();
            if (taken != RunQueue.Taken || RunQueue.Count == 0) (taken, stalledSince) = (RunQueue.Taken, now);
            bool isFree = Scheduler.FreeProcessors > 0, isOverdue = now - stalledSince > TimeSlice;
            if ((isFree || isOverdue) && (found = TakeOne()) != null) break;
            // A few looks in a row, as the counts are not read at one instant.
            hopeless = isOverdue && Scheduler.OnlyQueuedAreActive && !Carrier.MayStartMore ? hopeless + 1 : 0;
            if (hopeless == HopelessLooks) throw Carrier.OutOfThreads();
            parker.Sleep(isFree && !isOverdue ? ShortNap : LongNap);
        }
        Current = null;
        Interlocked.MemoryBarrier();
        return found;
    }

    /// <summary>Called by a carrier that has ceased to watch or search, for the goroutines that counted on it.</summary>
    public static void PassOn()
    {
        if (RunQueue.Count > 0) Urge();
        else if (Slot.AnyIsFull()) Ensure();
    }

    static Goroutine? TakeOne()
    {
        if (RunQueue.Count == 0 || !Carrier.LeavesAWatcher) return null;
        Scheduler.Activate();
        var found = RunQueue.Take();
        if (found == null) Scheduler.Deactivate();
        return found;
    }
}
