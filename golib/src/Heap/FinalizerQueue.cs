using System;
using System.Collections.Generic;

namespace Golib;

/// <summary>Runs Go code for the CLR's finalizer thread, which must not block: one call after another, on a goroutine.</summary>
public sealed class FinalizerQueue
{
    internal static readonly FinalizerQueue Finalizers = new(), Cleanups = new();

    // In nanoseconds.
    const long HeadStart = 200_000_000;

    readonly Queue<Action> calls = new();
    volatile bool isRunning;
    volatile Goroutine? runner;

    bool IsBusy => isRunning && (runner is not { } goroutine || (goroutine.Reason == null && goroutine != Goroutine.Running));

    /// <summary>Waits for at most the nanoseconds, and says whether every call that was queued has returned.</summary>
    public static bool AwaitEmpty(long timeout) => AwaitWhile(static () => Finalizers.isRunning || Cleanups.isRunning, timeout);

    /// <summary>Lets the calls run until they end or block. Programs count on their being prompt, and here they must first be compiled.</summary>
    internal static void GiveHeadStart() => AwaitWhile(static () => Finalizers.IsBusy || Cleanups.IsBusy, HeadStart);

    internal void Add(Action call)
    {
        lock (calls)
        {
            calls.Enqueue(call);
            if (isRunning) return;
            (runner, isRunning) = (null, true);
        }
        Scheduler.SpawnSystem(Drain);
    }

    static bool AwaitWhile(Func<bool> condition, long timeout)
    {
        long deadline = Clock.Later(Clock.Monotonic(), timeout);
        while (condition())
        {
            if (Clock.Monotonic() >= deadline) return false;
            Scheduler.Yield();
        }
        return true;
    }

    void Drain()
    {
        runner = Goroutine.Running;
        while (Next() is { } call) call();
    }

    Action? Next()
    {
        lock (calls) return (isRunning = calls.TryDequeue(out var call)) ? call : null;
    }
}
