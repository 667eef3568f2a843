using System;
using System.Collections.Generic;
using System.Threading;

namespace Golib;

public static partial class Builtin
{
    /// <summary>The <c>go</c> statement.</summary>
    public static void Spawn(Action? body) => Scheduler.Spawn(body, Goroutine.Running?.Bubble);
}

/// <summary>Knows every goroutine, and reports a deadlock when nothing is left that could make progress.</summary>
public static class Scheduler
{
    static readonly object gate = new();
    static Goroutine? newest;
    static long lastId;
    static int visible, processors;
    static bool mainExited;

    // Goroutines that run or wait for the outside world, and one more while a real timer is set.
    static int active;
    // Those of the active that use no core.
    static int external;

    internal static int Active => Volatile.Read(ref active);

    internal static bool HasSpareCore => active - external <= Environment.ProcessorCount;

    public static nint NumGoroutine() => Volatile.Read(ref visible);

    public static nint NumCpu() => Environment.ProcessorCount;

    /// <summary>The setting is only recorded: the kernel decides how many goroutines run at once.</summary>
    public static nint MaxProcessors(nint count)
    {
        if (processors == 0)
        {
            bool set = int.TryParse(Environment.GetEnvironmentVariable("GOMAXPROCS"), out int wanted) && wanted > 0;
            processors = set ? wanted : Environment.ProcessorCount;
        }
        return count > 0 ? Interlocked.Exchange(ref processors, (int)Math.Min(count, int.MaxValue)) : processors;
    }

    public static void ResetMaxProcessors() => processors = Environment.ProcessorCount;

    public static void Yield()
    {
        Carrier.AwaitStarts();
        Thread.Yield();
    }

    public static void LockThread() => Goroutine.Current.ThreadLocks++;

    public static void UnlockThread()
    {
        if (Goroutine.Current.ThreadLocks > 0) Goroutine.Current.ThreadLocks--;
    }

    /// <summary>A small number that stays the same for the life of the calling goroutine.</summary>
    public static nint ThreadIndex() => Environment.CurrentManagedThreadId;

    internal static void Spawn(Action? body, Bubble? bubble)
    {
        if (body == null) throw Crash.Fatal("go of nil func value");
        var parent = Goroutine.Running;
        Start(Register(new Goroutine(body) { Bubble = bubble, Labels = parent?.Labels ?? default, BypassesFips = parent?.BypassesFips ?? false }));
    }

    internal static void SpawnSystem(Action body) => Start(Register(new Goroutine(body) { IsSystem = true }));

    internal static Goroutine Register(Goroutine goroutine)
    {
        lock (gate)
        {
            goroutine.Id = ++lastId;
            goroutine.Older = newest;
            if (newest != null) newest.Newer = goroutine;
            newest = goroutine;
            if (!goroutine.IsSystem) visible++;
        }
        goroutine.Bubble?.Join();
        return goroutine;
    }

    internal static void Start(Goroutine goroutine)
    {
        Activate();
        goroutine.Bubble?.Activate();
        Carrier.Submit(goroutine);
    }

    /// <summary>Forgets a goroutine that has ended. It counts as active until its carrier has looked for another.</summary>
    internal static void Finish(Goroutine goroutine)
    {
        lock (gate)
        {
            if (goroutine.Older != null) goroutine.Older.Newer = goroutine.Newer;
            if (goroutine.Newer != null) goroutine.Newer.Older = goroutine.Older;
            else newest = goroutine.Older;
            goroutine.Older = goroutine.Newer = null;
            if (!goroutine.IsSystem) visible--;
            mainExited |= goroutine.IsMain;
        }
        goroutine.Coroutine?.Finish();
        goroutine.Bubble?.Leave();
    }

    /// <summary>The goroutines that a program may see: the caller, then the rest from the oldest on.</summary>
    internal static List<Goroutine> All()
    {
        var all = new List<Goroutine>();
        lock (gate)
        {
            for (var goroutine = newest; goroutine != null; goroutine = goroutine.Older)
            {
                if (!goroutine.IsSystem && goroutine != Goroutine.Running) all.Add(goroutine);
            }
        }
        if (Goroutine.Running is { } caller) all.Add(caller);
        all.Reverse();
        return all;
    }

    internal static void Activate() => Interlocked.Increment(ref active);

    internal static void Deactivate()
    {
        if (Interlocked.Decrement(ref active) != 0)
        {
            Carrier.CheckProgress();
            return;
        }
        throw Crash.Fatal(mainExited && visible == 0
            ? "no goroutines (main called runtime.Goexit) - deadlock!"
            : "all goroutines are asleep - deadlock!", everyGoroutine: true);
    }

    internal static void CountExternal(int change) => Interlocked.Add(ref external, change);
}
