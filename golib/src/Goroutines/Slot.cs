using System;
using System.Threading;

namespace Golib;

/// <summary>
/// The goroutine that a carrier runs next. A hand-off through it wakes no thread and changes no count, since whoever fills a
/// slot empties it before ceasing to be active. Carriers may share one.
/// </summary>
sealed class Slot
{
    // How long a goroutine may wait here, in nanoseconds, before another thread may have it.
    const long Patience = 3_000;

    static readonly Slot?[] all = new Slot[4 * Environment.ProcessorCount + 8];

    Goroutine? next;
    int offers, seenOffers;
    long seenAt;
#pragma warning disable CS0169 // Keeps the next slot off this cache line.
    Array8<long> padding;
#pragma warning restore CS0169

    /// <summary>The caller holds the carriers' lock.</summary>
    public static Slot For(int carrier) => all[carrier % all.Length] ??= new Slot();

    public void Put(Goroutine goroutine)
    {
        offers++;
        if (Interlocked.Exchange(ref next, goroutine) is { } displaced) RunQueue.Add(displaced);
        else Watcher.Ensure();
    }

    public Goroutine? Take() => Volatile.Read(ref next) == null ? null : Interlocked.Exchange(ref next, null);

    /// <summary>Moves its goroutine to the run queue. The caller is active.</summary>
    public void Spill()
    {
        if (Take() is { } goroutine) RunQueue.Add(goroutine);
    }

    public static bool AnyIsFull()
    {
        foreach (var slot in all)
        {
            if (slot?.next != null) return true;
        }
        return false;
    }

    /// <summary>Spills each slot whose carrier has not come for its goroutine, and says whether any slot is in use.</summary>
    public static bool SpillStale()
    {
        bool isUsed = false;
        foreach (var slot in all)
        {
            if (slot == null) break;
            isUsed |= slot.SpillIfStale();
        }
        return isUsed;
    }

    bool SpillIfStale()
    {
        if (seenOffers != offers)
        {
            (seenOffers, seenAt) = (offers, Clock.Monotonic());
            return true;
        }
        if (next == null) return false;
        if (Clock.Monotonic() - seenAt < Patience) return true;
        Scheduler.Activate();
        Spill();
        Scheduler.Deactivate();
        return true;
    }
}
