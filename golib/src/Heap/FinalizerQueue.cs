using System;
using System.Collections.Generic;

namespace Golib;

/// <summary>Runs Go code for the CLR's finalizer thread, which must not block: one call after another, on a goroutine.</summary>
sealed class FinalizerQueue
{
    public static readonly FinalizerQueue Finalizers = new(), Cleanups = new();

    readonly Queue<Action> calls = new();
    bool isRunning;

    public void Add(Action call)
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
