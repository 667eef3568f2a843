using System;
using System.Threading;

namespace Golib;

/// <summary>
/// A pooled thread that runs goroutines, one after another. New goroutines queue, and one carrier at a time is
/// called to the queue: it calls the next when it takes its goroutine. So a burst of short goroutines needs few threads.
/// </summary>
sealed class Carrier
{
    // Go's limit. It is address space: only the pages that are touched take memory.
    const int StackSize = 1 << 30;
    const int MostIdle = 1024;
    // Up to this many threads, the system's limit is not looked up.
    const int Few = 1024;

    static readonly object gate = new();
    static Goroutine? first, last;
    static Carrier? idle;
    static int count, idleCount, limit = Few;
    static bool isCalled, knowsLimit;
    static long submitted, taken;

    readonly Parker parker = new();
    Carrier? nextIdle;
    bool hasThread;

    // At the limit, the queue waits for goroutines to end.
    static bool IsFull => count >= limit && idle == null && !isCalled;

    public static void Submit(Goroutine goroutine)
    {
        Carrier? called;
        lock (gate)
        {
            if (last == null) first = goroutine;
            else last.NextToStart = goroutine;
            last = goroutine;
            submitted++;
            called = Call();
        }
        called?.Wake();
    }

    /// <summary>Returns when the goroutines that are queued now have threads, or there are no more threads to have.</summary>
    public static void AwaitStarts()
    {
        for (long target = Volatile.Read(ref submitted); Volatile.Read(ref taken) < target && !IsFull;) Thread.Yield();
    }

    /// <summary>Ends the program if the only goroutines that could run are those for which there is no thread.</summary>
    public static void CheckProgress()
    {
        if (!IsFull) return;
        lock (gate)
        {
            if (!IsFull || first == null || Scheduler.Active > submitted - taken) return;
        }
        throw OutOfThreads();
    }

    /// <summary>The carrier to wake for the queue, if one is needed and to be had. The caller holds the lock.</summary>
    static Carrier? Call()
    {
        if (first == null || isCalled) return null;
        if (count == Few && !knowsLimit) (limit, knowsLimit) = (Math.Max(Kernel.MostThreads(), Few), true);
        if (IsFull) return null;
        isCalled = true;
        if (idle is not { } carrier)
        {
            count++;
            return new Carrier();
        }
        idle = carrier.nextIdle;
        idleCount--;
        return carrier;
    }

    static Exception OutOfThreads() =>
        Crash.Fatal($"gosharp: each blocked goroutine needs a thread, and the system has none left after {count}");

    void Wake()
    {
        if (hasThread)
        {
            parker.Wake();
            return;
        }
        hasThread = true;
        try
        {
            new Thread(Work, StackSize).UnsafeStart();
        }
        catch (Exception error) when (error is OutOfMemoryException or ThreadStartException)
        {
            throw OutOfThreads();
        }
    }

    void Work()
    {
        for (bool hasRun = false, retires = false; ;)
        {
            Goroutine? goroutine;
            Carrier? next;
            lock (gate)
            {
                if (!hasRun) isCalled = false;
                goroutine = retires ? null : Take();
                retires |= goroutine == null && idleCount == MostIdle;
                if (retires)
                {
                    count--;
                }
                else if (goroutine == null)
                {
                    (nextIdle, idle) = (idle, this);
                    idleCount++;
                }
                next = Call();
            }
            next?.Wake();
            if (hasRun) Scheduler.Deactivate();
            if (retires) return;

            hasRun = goroutine != null;
            if (goroutine == null)
            {
                if (Scheduler.HasSpareCore) parker.Spin();
                parker.Wait();
                continue;
            }
            goroutine.Run(parker);
            Scheduler.Finish(goroutine);
            // As in Go, a thread that a goroutine left locked may have been changed, and is not used again.
            retires = goroutine.ThreadLocks > 0;
        }
    }

    static Goroutine? Take()
    {
        if (first is not { } goroutine) return null;
        (first, goroutine.NextToStart) = (goroutine.NextToStart, null);
        if (first == null) last = null;
        taken++;
        return goroutine;
    }
}
