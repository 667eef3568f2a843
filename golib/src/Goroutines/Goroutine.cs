using System;
using System.Threading;

namespace Golib;

/// <summary>How a blocked goroutine counts.</summary>
enum Blocked
{
    /// <summary>Only another goroutine or a timer can wake it.</summary>
    Plainly,
    /// <summary>As <see cref="Plainly"/>, and only from within its synctest bubble.</summary>
    Durably,
    /// <summary>The world outside may wake it, so it is no part of a deadlock.</summary>
    Externally,
}

/// <summary>A goroutine. It has one thread from its start to its end.</summary>
sealed class Goroutine(Action body)
{
    /// <summary>Null on a thread of golib or of the CLR.</summary>
    [ThreadStatic] public static Goroutine? Running;

    public long Id;
    public bool IsMain;
    /// <summary>Whether the runtime started it. Programs neither count nor see such a goroutine.</summary>
    public bool IsSystem;
    public Bubble? Bubble;
    public RawPtr Labels;
    public int ThreadLocks;
    public byte FipsIndicator;
    public bool BypassesFips;
    /// <summary>The coroutine that it runs, whose other side resumes when it ends.</summary>
    public Coroutine? Coroutine;
    /// <summary>Why it is blocked, in the words of a traceback. Null while it runs.</summary>
    public volatile string? Reason;
    /// <summary>The links of the scheduler's list of goroutines, and of its queue of those with no thread yet.</summary>
    public Goroutine? Older, Newer, NextToStart;

    Action? body = body;
    Parker? parker;
    Blocked blocked;
    volatile bool stackWanted;
    Site[] stack = [];

    public static Goroutine Current => Running ?? throw Crash.Fatal("blocking outside a goroutine");

    /// <summary>Runs the goroutine on the calling thread. A panic that nothing recovers ends the process.</summary>
    public void Run(Parker threadParker)
    {
        parker = threadParker;
        Running = this;
        try
        {
            body!();
        }
        catch (Exception thrown)
        {
            Crash.UnlessGoexit(thrown);
        }
        body = null;
        Running = null;
    }

    /// <summary>Blocks the calling goroutine until <see cref="Ready"/>, which may come first.</summary>
    public void Park(string reason, Blocked how)
    {
        var bubble = how == Blocked.Durably ? Bubble : null;
        if (Scheduler.HasSpareCore) parker!.Spin();
        blocked = how;
        if (!parker!.BeginWait()) return;
        Reason = reason;
        bubble?.Deactivate();
        if (how != Blocked.Externally) Scheduler.Deactivate();
        else Scheduler.CountExternal(1);
        while (!parker.Sleep(-1)) AnswerStackRequest();
        Reason = null;
    }

    public void Ready()
    {
        if (parker!.WakeEarly()) return;
        // It is counted before it runs, or it could block again and take a count to zero too soon.
        if (blocked != Blocked.Externally) Scheduler.Activate();
        else Scheduler.CountExternal(-1);
        if (blocked == Blocked.Durably) Bubble?.Activate();
        parker.WakeSleeper();
    }

    /// <summary>Sleeps until a time of the real clock, with no timer.</summary>
    public void SleepUntil(long deadline)
    {
        Reason = "sleep";
        Scheduler.CountExternal(1);
        parker!.BeginWait();
        for (long left; (left = deadline - Clock.Monotonic()) > 0; AnswerStackRequest()) parker.Sleep(left);
        parker.WakeSleeper();
        parker.Sleep(0);
        Scheduler.CountExternal(-1);
        Reason = null;
    }

    /// <summary>The CLR walks only the caller's stack, so a blocked goroutine is asked for its own. A running one has none to give.</summary>
    public Site[] Stack()
    {
        if (this == Running) return CallStack.Capture();
        lock (this)
        {
            stack = [];
            stackWanted = true;
            while (stackWanted && Reason != null && parker != null)
            {
                parker.Nudge();
                Thread.Yield();
            }
            stackWanted = false;
            return stack;
        }
    }

    void AnswerStackRequest()
    {
        if (!stackWanted) return;
        stack = CallStack.Capture();
        stackWanted = false;
    }
}
