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

    static readonly object gate = new();
    static Goroutine? first, last;
    static Carrier? idle;
    static int idleCount;
    static bool isCalled;
    static long submitted, taken;

    readonly Parker parker = new();
    Carrier? nextIdle;

    public static void Submit(Goroutine goroutine)
    {
        Carrier? called;
        lock (gate)
        {
            if (last == null) first = goroutine;
            else last.NextToStart = goroutine;
            last = goroutine;
            submitted++;
            if (isCalled) return;
            called = Call();
        }
        Wake(called);
    }

    /// <summary>Returns when the goroutines that are queued now have threads.</summary>
    public static void AwaitStarts()
    {
        for (long target = Volatile.Read(ref submitted); Volatile.Read(ref taken) < target;) Thread.Yield();
    }

    static Carrier? Call()
    {
        isCalled = true;
        var carrier = idle;
        if (carrier != null)
        {
            idle = carrier.nextIdle;
            idleCount--;
        }
        return carrier;
    }

    static void Wake(Carrier? carrier)
    {
        if (carrier != null)
        {
            carrier.parker.Wake();
            return;
        }
        try
        {
            new Thread(new Carrier().Work, StackSize).UnsafeStart();
        }
        catch (Exception error) when (error is OutOfMemoryException or ThreadStartException)
        {
            throw OutOfThreads();
        }
    }

    static Exception OutOfThreads() =>
        Crash.Fatal($"gosharp: each goroutine needs a thread, and the system has none left for {Scheduler.NumGoroutine()} goroutines");

    void Work()
    {
        for (bool wasCalled = true; ;)
        {
            Goroutine? goroutine;
            Carrier? next = null;
            bool calls;
            lock (gate)
            {
                if (wasCalled) isCalled = false;
                goroutine = first;
                if (goroutine != null)
                {
                    first = goroutine.NextToStart;
                    goroutine.NextToStart = null;
                    if (first == null) last = null;
                    taken++;
                }
                else
                {
                    if (idleCount == MostIdle) return;
                    nextIdle = idle;
                    idle = this;
                    idleCount++;
                }
                calls = first != null && !isCalled;
                if (calls) next = Call();
            }
            if (calls) Wake(next);

            wasCalled = goroutine == null;
            if (goroutine == null)
            {
                if (Scheduler.HasSpareCore) parker.Spin();
                parker.Wait();
                continue;
            }
            goroutine.Run(parker);
            Scheduler.Finish(goroutine);
            // As in Go, a thread that a goroutine left locked may have been changed, and is not used again.
            if (goroutine.ThreadLocks > 0) return;
        }
    }
}
