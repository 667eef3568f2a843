using System;
using System.Collections.Generic;

namespace Golib;

/// <summary>Runs Go code for the CLR's finalizer thread, which must not block: one call after another, on a goroutine.</summary>
public sealed class FinalizerQueue
{
    internal static readonly FinalizerQueue Finalizers = new(), Cleanups = new();

    readonly Queue<Action> calls = new();
    volatile bool isRunning;

    /// <summary>Waits for at most the nanoseconds, and says whether every call that was queued has returned.</summary>
    public static bool AwaitEmpty(long timeout)
    {
        long deadline = Clock.Later(Clock.Monotonic(), timeout);
        while (Finalizers.isRunning || Cleanups.isRunning)
        {
            if (Clock.Monotonic() >= deadline) return false;
            Scheduler.Yield();
        }
        return true;
    }

    internal void Add(Action call)
    {
        lock (calls)
        {
            calls.Enqueue(call);
            if (isRunning) return;
            isRunning = true;
        }
        Scheduler.SpawnSystem(Drain);
    }

    void Drain()
    {
        while (Next() is { } call) call();
    }

    Action? Next()
    {
        lock (calls) return (isRunning = calls.TryDequeue(out var call)) ? call : null;
    }
}
