using System;
using System.Collections.Generic;
using System.Threading;

namespace Golib;

public static partial class Builtin
{
    /// <summary>The <c>go</c> statement.</summary>
    public static void Spawn(Action? body) => Scheduler.Spawn(body, Goroutine.Running?.Bubble);

    /// <summary>The same for a goroutine that needs no thread while its twins are blocked.</summary>
    public static void Spawn(Func<Work> body) => Scheduler.Spawn(body, Goroutine.Running?.Bubble);
}

/// <summary>Knows every goroutine, and reports a deadlock when nothing is left that could make progress.</summary>
public static class Scheduler
{
    static Gate gate;
    static Goroutine? newest;
    static long lastId;
    static int visible, processors;
    static bool mainExited;

    // Threads that run goroutines or wait for the outside world, goroutines in the run queue, and one more while a real timer
    // is set. A host that calls a library may do so again at any time, so it counts too, unless it has started a program.
    static int active = 1;
    // Those of the active that wait, and those that may.
    static int external = 1, inSystemCalls;

    internal static bool HasSpareCore => active - external <= Environment.ProcessorCount;

    /// <summary>Negative if more goroutines are running than <c>GOMAXPROCS</c>.</summary>
    internal static int FreeProcessors => (int)MaxProcessors(0) - (active - external - inSystemCalls - RunQueue.Count);

    internal static bool OnlyQueuedAreActive => Volatile.Read(ref active) == RunQueue.Count;

    public static nint NumGoroutine() => Volatile.Read(ref visible);

    public static nint NumCpu() => Environment.ProcessorCount;

    /// <summary>How many goroutines run at once, before any has used up its time slice.</summary>
    public static nint MaxProcessors(nint count)
    {
        if (processors == 0) processors = ConfiguredProcessors();
        return count > 0 ? Interlocked.Exchange(ref processors, (int)Math.Min(count, int.MaxValue)) : processors;
    }

    public static void ResetMaxProcessors() => processors = Environment.ProcessorCount;

    public static void Yield()
    {
        var caller = Goroutine.Current;
        caller.Carrier?.Slot.Spill();
        if (RunQueue.Count > 0 && Carrier.MayStartMore) caller.Park("runnable", Blocked.ForItsTurn);
        else Thread.Yield();
    }

    public static async Work YieldAsync()
    {
        var caller = Goroutine.Current;
        caller.Carrier?.Slot.Spill();
        if (RunQueue.Count > 0 && caller.MaySuspend) await caller.Suspend("runnable", Blocked.ForItsTurn);
        else Yield();
    }

    public static void LockThread() => Goroutine.Current.ThreadLocks++;

    public static void UnlockThread()
    {
        if (Goroutine.Current.ThreadLocks > 0) Goroutine.Current.ThreadLocks--;
    }

    /// <summary>A small number that stays the same while the calling goroutine does not block.</summary>
    public static nint ThreadIndex() => Environment.CurrentManagedThreadId;

    internal static void Spawn(Delegate? body, Bubble? bubble)
    {
        if (body == null) throw Crash.Fatal("go of nil func value");
        var parent = Goroutine.Running;
        Start(Register(new Goroutine(body) { Bubble = bubble, Labels = parent?.Labels ?? default, BypassesFips = parent?.BypassesFips ?? false }));
    }

    internal static void SpawnSystem(Action body) => Start(Register(new Goroutine(body) { IsSystem = true }));

    internal static long NextId() => Interlocked.Increment(ref lastId);

    internal static Goroutine Register(Goroutine goroutine)
    {
        goroutine.Id = NextId();
        gate.Enter();
        goroutine.Older = newest;
        if (newest != null) newest.Newer = goroutine;
        newest = goroutine;
        if (!goroutine.IsSystem) visible++;
        gate.Exit();
        goroutine.Bubble?.Join();
        return goroutine;
    }

    internal static void Start(Goroutine goroutine)
    {
        goroutine.Bubble?.Activate();
        RunQueue.Offer(goroutine);
        if (!goroutine.IsMain) return;
        CountExternal(-1);
        Deactivate();
    }

    /// <summary>Forgets a goroutine that has ended.</summary>
    internal static void Finish(Goroutine goroutine)
    {
        gate.Enter();
        if (goroutine.Older != null) goroutine.Older.Newer = goroutine.Newer;
        if (goroutine.Newer != null) goroutine.Newer.Older = goroutine.Older;
        else newest = goroutine.Older;
        goroutine.Older = goroutine.Newer = null;
        if (!goroutine.IsSystem) visible--;
        mainExited |= goroutine.IsMain;
        gate.Exit();
        goroutine.Coroutine?.Finish();
        goroutine.Bubble?.Leave();
    }

    /// <summary>The goroutines that a program may see: the caller, then the rest from the oldest on.</summary>
    internal static List<Goroutine> All()
    {
        var all = new List<Goroutine>();
        gate.Enter();
        for (var goroutine = newest; goroutine != null; goroutine = goroutine.Older)
        {
            if (!goroutine.IsSystem && goroutine != Goroutine.Running) all.Add(goroutine);
        }
        gate.Exit();
        if (Goroutine.Running is { } caller) all.Add(caller);
        all.Reverse();
        return all;
    }

    internal static void Activate() => Interlocked.Increment(ref active);

    /// <summary>Takes back the count of a goroutine that an active thread has taken from the run queue.</summary>
    internal static void Unqueue() => Interlocked.Decrement(ref active);

    internal static void Deactivate()
    {
        if (Interlocked.Decrement(ref active) == 0) ReportDeadlock();
        if (RunQueue.Count > 0) Watcher.Urge();
    }

    internal static void CountExternal(int change)
    {
        Interlocked.Add(ref external, change);
        if (change > 0 && RunQueue.Count > 0) Watcher.Urge();
    }

    internal static void CountSystemCall(int change) => Interlocked.Add(ref inSystemCalls, change);

    /// <summary>One round of a spin. Now and then it lets the kernel run the thread that it waits for.</summary>
    internal static void Pause(int round)
    {
        if (round % 16 == 3) Thread.Yield();
        else Thread.SpinWait(4);
    }

    static int ConfiguredProcessors() =>
        Environment.GetEnvironmentVariable("GOMAXPROCS") is { } text && int.TryParse(text, out int wanted) && wanted > 0
            ? wanted
            : Environment.ProcessorCount;

    static void ReportDeadlock() => Crash.Fatal(
        mainExited && visible == 0 ? "no goroutines (main called runtime.Goexit) - deadlock!" : "all goroutines are asleep - deadlock!",
        everyGoroutine: true);
}
