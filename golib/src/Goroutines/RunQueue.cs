using System.Threading;

namespace Golib;

/// <summary>
/// The goroutines that wait for a thread. Those that were woken mostly go before those that are fresh: the woken may be what
/// blocked threads wait for, and the fresh may block more. Each counts as active while it is here.
/// </summary>
static class RunQueue
{
    const int FreshTurn = 8;

    static Gate gate;
    static Line woken, fresh;
    static int count, taken;

    struct Line
    {
        public Goroutine? First;
        Goroutine? last;

        public void Add(Goroutine goroutine)
        {
            if (last == null) First = goroutine;
            else last.NextToRun = goroutine;
            last = goroutine;
        }

        public Goroutine? Take()
        {
            if (First is not { } goroutine) return null;
            (First, goroutine.NextToRun) = (goroutine.NextToRun, null);
            if (First == null) last = null;
            return goroutine;
        }
    }

    public static int Count => Volatile.Read(ref count);

    /// <summary>Changes whenever a goroutine leaves.</summary>
    public static int Taken => Volatile.Read(ref taken);

    /// <summary>Lets a goroutine run: next on the caller's thread, in the hope that the caller is about to block.</summary>
    public static void Offer(Goroutine goroutine)
    {
        if (Goroutine.Running?.Carrier is { } carrier) carrier.Slot.Put(goroutine);
        else Add(goroutine);
    }

    public static void Add(Goroutine goroutine) => Add(goroutine, ref goroutine.Innermost == null ? ref fresh : ref woken);

    /// <summary>Puts a goroutine behind all that could run.</summary>
    public static void AddFresh(Goroutine goroutine) => Add(goroutine, ref Carrier.MayStartMore ? ref fresh : ref woken);

    /// <summary>The caller is active.</summary>
    public static Goroutine? Take()
    {
        if (Count == 0) return null;
        gate.Enter();
        bool takesFresh = fresh.First != null && (woken.First == null || taken % FreshTurn == 0) && Carrier.MayStartMore;
        var goroutine = takesFresh ? fresh.Take() : woken.Take();
        if (goroutine != null)
        {
            taken++;
            count--;
            Scheduler.Unqueue();
        }
        gate.Exit();
        return goroutine;
    }

    static void Add(Goroutine goroutine, ref Line line)
    {
        Scheduler.Activate();
        gate.Enter();
        line.Add(goroutine);
        Interlocked.Increment(ref count);
        gate.Exit();
        Watcher.Urge();
    }
}
