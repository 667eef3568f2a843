using System;
using System.Threading;

namespace Golib;

/// <summary>How a blocked goroutine counts.</summary>
enum Blocked : byte
{
    /// <summary>Only another goroutine or a timer can wake it.</summary>
    Plainly,
    /// <summary>As <see cref="Plainly"/>, and only from within its synctest bubble.</summary>
    Durably,
    /// <summary>The world outside may wake it, so it is no part of a deadlock.</summary>
    Externally,
    /// <summary>It waits only for its turn in the run queue.</summary>
    ForItsTurn,
}

// Each wait is met by exactly one Ready, which may come before it.
sealed partial class Goroutine
{
    const int Awake = 0, Woken = 1, Asleep = 2, Suspended = 3, Released = 4;
    const byte LeastSpins = 4, MostSpins = 128;

    /// <summary>Why it is blocked, in the words of a traceback. Null while it runs.</summary>
    public volatile string? Reason;

    /// <summary>Set whenever it blocks its thread.</summary>
    public bool HasBlocked;

    int state;
    Blocked blocked;
    byte spins = MostSpins;
    // The second says that its stack is all in its frames.
    volatile bool stackWanted, isUnwound;
    Site[]? stack;

    public bool MaySuspend => (PlainCallers | ThreadLocks) == 0;

    /// <summary>Whether it has a thread, which sleeps.</summary>
    public bool IsAsleep => Volatile.Read(ref state) == Asleep;

    /// <summary>Blocks the calling goroutine and its thread until <see cref="Ready"/>.</summary>
    public void Park(string reason, Blocked how)
    {
        var bubble = how == Blocked.Durably ? Bubble : null;
        HasBlocked = true;
        Carrier?.Slot.Spill();
        if (Scheduler.HasSpareCore) Spin();
        blocked = how;
        if (Interlocked.CompareExchange(ref state, Asleep, Awake) == Awake)
        {
            Reason = reason;
            bubble?.Deactivate();
            if (how == Blocked.ForItsTurn) RunQueue.AddFresh(this);
            CountThread(how, isAsleep: true);
            for (; Volatile.Read(ref state) != Released; AnswerStackRequest()) Parker!.Sleep();
            Reason = null;
        }
        state = Awake;
    }

    /// <summary>The same in a twin, which must await the result at once.</summary>
    public Pause Suspend(string reason, Blocked how)
    {
        if (!MaySuspend)
        {
            Park(reason, how);
            return default;
        }
        (Reason, blocked) = (reason, how);
        return new Pause(this);
    }

    public void Ready()
    {
        int was = Interlocked.Exchange(ref state, Woken);
        if (was == Awake) return;
        // It is counted before it runs, or it could block again and take a count to zero too soon.
        if (blocked == Blocked.Durably) Bubble?.Activate();
        if (was == Suspended)
        {
            state = Awake;
            RunQueue.Offer(this);
            return;
        }
        CountThread(blocked, isAsleep: false);
        var parker = Parker!;
        Volatile.Write(ref state, Released);
        parker.Wake();
    }

    /// <summary>Holds the thread until a time of the real clock, with no timer.</summary>
    public void SleepUntil(long deadline)
    {
        (Reason, HasBlocked) = ("sleep", true);
        Carrier?.Slot.Spill();
        CountThread(Blocked.Externally, isAsleep: true);
        for (long left; (left = deadline - Clock.Monotonic()) > 0; AnswerStackRequest()) Parker!.Sleep(left);
        CountThread(Blocked.Externally, isAsleep: false);
        Reason = null;
    }

    /// <summary>The CLR walks only the caller's stack, so a sleeping thread is asked for its own. A running one has none to give.</summary>
    public Site[] Stack()
    {
        if (this == Running) return CallStack.Capture();
        lock (this)
        {
            stack = [];
            for (stackWanted = true; stackWanted && Reason != null && Parker is { } parker; Thread.Yield())
            {
                if (isUnwound)
                {
                    stack = CallStack.Of(this);
                    break;
                }
                parker.Wake();
            }
            stackWanted = false;
            return stack;
        }
    }

    /// <summary>Gives up the thread, now that the twins have unwound. False if it was woken meanwhile.</summary>
    bool CommitSuspension()
    {
        isUnwound = true;
        if (blocked == Blocked.ForItsTurn)
        {
            RunQueue.AddFresh(this);
            return true;
        }
        var bubble = blocked == Blocked.Durably ? Bubble : null;
        if (Interlocked.CompareExchange(ref state, Suspended, Awake) != Awake)
        {
            state = Awake;
            return false;
        }
        bubble?.Deactivate();
        return true;
    }

    void CountThread(Blocked how, bool isAsleep)
    {
        if (hostParker != null) return;
        if (how == Blocked.Externally) Scheduler.CountExternal(isAsleep ? 1 : -1);
        else if (isAsleep) Scheduler.Deactivate();
        else Scheduler.Activate();
    }

    // Waits briefly without sleeping, and for less after each time that it was in vain.
    void Spin()
    {
        for (int i = 0; i < spins; i++)
        {
            if (Volatile.Read(ref state) == Woken)
            {
                spins = MostSpins;
                return;
            }
            Scheduler.Pause(i);
        }
        spins = Math.Max((byte)(spins / 2), LeastSpins);
    }

    void AnswerStackRequest()
    {
        if (!stackWanted) return;
        stack = CallStack.Capture();
        stackWanted = false;
    }
}
