using System;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>What <c>iter.Pull</c> runs on: two goroutines, of which one is always blocked here.</summary>
public sealed class Coroutine
{
    Goroutine? suspended;
    bool started;

    public static RawPtr Create(Action body)
    {
        var creator = Goroutine.Current;
        var coroutine = new Coroutine();
        coroutine.suspended = Scheduler.Register(
            new Goroutine(body) { Coroutine = coroutine, Bubble = creator.Bubble, Labels = creator.Labels, Reason = "coroutine" });
        return new RawPtr(coroutine, 0);
    }

    /// <summary>Resumes the other side, and blocks in its place.</summary>
    public static void Switch(RawPtr handle)
    {
        var coroutine = Unsafe.As<Coroutine>(handle.Owner!);
        var caller = Goroutine.Current;
        var other = coroutine.suspended ?? throw Crash.Fatal("coroswitch on exited coro");
        coroutine.suspended = caller;
        if (coroutine.started)
        {
            other.Ready();
        }
        else
        {
            coroutine.started = true;
            other.Reason = null;
            Scheduler.Start(other);
        }
        caller.Park("coroutine", Blocked.Durably);
    }

    internal void Finish()
    {
        var other = suspended!;
        suspended = null;
        other.Ready();
    }
}
