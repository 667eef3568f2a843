using System;
using System.Threading;

namespace Golib;

/// <summary>A pooled thread. It is called to be the <see cref="Watcher"/>, and then runs goroutines for as long as it finds any.</summary>
sealed class Carrier
{
    // Go's limit. It is address space: only the pages that are touched take memory.
    const int StackSize = 1 << 30;
    const int MostIdle = 1024;
    // Up to this many threads, the system's limit is not looked up.
    const int Few = 1024;
    // Threads that are kept for goroutines which have started.
    const int Reserve = 64;
    // Goroutines that hand off to each other let one of the run queue by after so many turns.
    const int QueueTurn = 61;

    static readonly object gate = new();
    static Carrier? idle;
    static int count, idleCount, created, limit = Few + Reserve + 1;

    public readonly Parker Parker = new();
    public readonly Slot Slot = Slot.For(created++);
    Carrier? nextIdle;

    /// <summary>Near the limit, fresh goroutines wait for others to end.</summary>
    public static bool MayStartMore => count - idleCount < limit - Reserve;

    /// <summary>Whether there is a thread to watch, if the watcher goes to work.</summary>
    public static bool LeavesAWatcher => count - idleCount < limit;

    /// <summary>Makes a carrier the watcher, unless there is one.</summary>
    public static void Summon()
    {
        Carrier? carrier;
        bool isNew;
        lock (gate)
        {
            if (Watcher.Current != null || !LeavesAWatcher) return;
            if (isNew = (carrier = idle) == null)
            {
                if (++count == Few) limit = Math.Max(Kernel.MostThreads(), limit);
                carrier = new Carrier();
            }
            else
            {
                idle = carrier!.nextIdle;
                idleCount--;
            }
            Watcher.Current = carrier;
        }
        if (isNew) carrier.Start();
        else carrier.Parker.Wake();
    }

    public static Exception OutOfThreads() => Crash.Fatal(
        $"gosharp: out of threads after {count}: a goroutine holds one when it blocks in a mutex, in I/O, or below a call of an interface or a function value");

    void Start()
    {
        try
        {
            new Thread(Work, StackSize) { IsBackground = true }.UnsafeStart();
        }
        catch (Exception error) when (error is OutOfMemoryException or ThreadStartException)
        {
            throw OutOfThreads();
        }
    }

    void Work()
    {
        for (bool stays = true; stays;)
        {
            while (Watcher.Current != this) Parker.Sleep();
            var first = Watcher.Watch(Parker);
            bool isReusable = first == null || Serve(first);
            lock (gate)
            {
                stays = isReusable && idleCount < MostIdle;
                if (stays) (nextIdle, idle, idleCount) = (idle, this, idleCount + 1);
                else count--;
            }
            if (first != null) Scheduler.Deactivate();
            Watcher.PassOn();
        }
    }

    /// <summary>False if a goroutine ended while locked to the thread, which it may have changed.</summary>
    bool Serve(Goroutine? goroutine)
    {
        Watcher.PassOn();
        long began = Clock.Monotonic();
        bool isReusable = true;
        for (int turn = 1; goroutine != null; goroutine = isReusable ? Next(turn++, began) : null)
        {
            if (goroutine.IsAsleep)
            {
                goroutine.Ready();
            }
            else if (goroutine.Run(this))
            {
                Scheduler.Finish(goroutine);
                isReusable = goroutine.ThreadLocks == 0;
            }
        }
        Slot.Spill();
        return isReusable;
    }

    Goroutine? Next(int turn, long began)
    {
        if (turn % QueueTurn != 0 && Slot.Take() is { } handedOff) return handedOff;
        if (Scheduler.FreeProcessors < 0 && Clock.Monotonic() - began > Watcher.TimeSlice) return null;
        return RunQueue.Take() ?? Slot.Take() ?? (Scheduler.HasSpareCore ? Watcher.Search() : null);
    }
}
