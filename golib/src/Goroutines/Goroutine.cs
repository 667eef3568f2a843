using System;

namespace Golib;

/// <summary>A goroutine. One that runs async twins leaves its thread when they block. Any other keeps its thread to its end.</summary>
sealed partial class Goroutine
{
    /// <summary>Null on a thread that has run no Go code which needs one.</summary>
    [ThreadStatic] public static Goroutine? Running;

    public long Id;
    public bool IsMain;
    /// <summary>Whether the runtime started it. Programs neither count nor see such a goroutine.</summary>
    public bool IsSystem;
    public Bubble? Bubble;
    public RawPtr Labels;
    public int ThreadLocks;
    /// <summary>How many callers on its stack cannot be suspended.</summary>
    public int PlainCallers;
    public byte FipsIndicator;
    public bool BypassesFips;
    /// <summary>The coroutine that it runs, whose other side resumes when it ends.</summary>
    public Coroutine? Coroutine;
    /// <summary>The links of the scheduler's list of goroutines, and of the run queue.</summary>
    public Goroutine? Older, Newer, NextToRun;
    /// <summary>The thread that runs it, or last did. Null if that is a thread of the host.</summary>
    public Carrier? Carrier;
    /// <summary>The twin that is suspended in a wait, or that was resumed last.</summary>
    public Frame? Innermost;

    // An Action or a Func<Work>, until it starts.
    Delegate? body;
    // Set only on a thread of the host.
    readonly Parker? hostParker;

    public Goroutine(Delegate body) => this.body = body;

    Goroutine(Parker parker) => (hostParker, PlainCallers, Id) = (parker, 1, Scheduler.NextId());

    /// <summary>A thread of the host becomes a goroutine when it first needs to be one. The scheduler does not count it.</summary>
    public static Goroutine Current => Running ?? (Running = new Goroutine(new Parker()));

    Parker? Parker => Carrier?.Parker ?? hostParker;

    /// <summary>Runs until it ends, which gives true, or is suspended. A panic that nothing recovers ends the process.</summary>
    public bool Run(Carrier carrier)
    {
        if (Carrier != carrier) Carrier = carrier;
        Running = this;
        bool hasEnded;
        do
        {
            (Reason, isUnwound) = (null, false);
            hasEnded = body != null ? Begin() : Resume();
        }
        while (!hasEnded && !CommitSuspension());
        Running = null;
        return hasEnded;
    }

    bool Begin()
    {
        var start = body;
        body = null;
        try
        {
            if (start is not Action plain) return HasEnded(((Func<Work>)start!)().Frame);
            PlainCallers = 1;
            plain();
        }
        catch (Exception thrown)
        {
            Crash.UnlessGoexit(PanicState.Of(thrown));
        }
        return true;
    }

    bool Resume()
    {
        var frame = Innermost!;
        for (frame.Resume(); frame.IsDone && frame.Caller != null; frame.Resume()) Innermost = frame = frame.Caller;
        return HasEnded(frame);
    }

    static bool HasEnded(Frame? outermost)
    {
        if (outermost?.Panic is { } panic) Crash.UnlessGoexit(panic);
        return outermost?.IsDone ?? true;
    }
}
