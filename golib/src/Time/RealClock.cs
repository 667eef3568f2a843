using System;
using System.Threading;

namespace Golib;

/// <summary>The monotonic clock. A thread, started with the first timer, fires its timers.</summary>
sealed unsafe class RealClock : Clock
{
    public static readonly RealClock Instance = new();

    // Changes whenever the thread must look at the heap again. Pinned, as the kernel holds its address.
    readonly int[] version = GC.AllocateArray<int>(1, pinned: true);
    long wakesAt = long.MaxValue;
    bool isActive, hasThread;

    internal override long Now => Monotonic();

    private protected override void Changed()
    {
        if (Soonest is not { } soonest)
        {
            Rest();
            return;
        }
        if (!isActive)
        {
            isActive = true;
            Scheduler.Activate();
            Scheduler.CountExternal(1);
        }
        if (soonest.When >= wakesAt) return;
        wakesAt = soonest.When;
        version[0]++;
        if (hasThread) fixed (int* word = version) Kernel.FutexWake(word);
        else new Thread(Watch) { IsBackground = true }.UnsafeStart();
        hasThread = true;
    }

    void Watch()
    {
        while (true)
        {
            int seen;
            long deadline;
            lock (this)
            {
                wakesAt = long.MinValue;
                FireDue();
                deadline = wakesAt = Soonest?.When ?? long.MaxValue;
                seen = version[0];
            }
            fixed (int* word = version) Kernel.FutexWait(word, seen, deadline == long.MaxValue ? -1 : Math.Max(deadline - Now, 0));
        }
    }

    void Rest()
    {
        if (!isActive) return;
        isActive = false;
        Scheduler.CountExternal(-1);
        Scheduler.Deactivate();
    }
}
