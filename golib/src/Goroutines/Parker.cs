using System;
using System.Runtime.CompilerServices;
using System.Threading;

namespace Golib;

/// <summary>
/// Puts one thread to sleep until another wakes it. Each wait is met by exactly one wake, which may come first.
/// Both take two steps, so that the scheduler can count a sleeper between them.
/// </summary>
sealed unsafe class Parker
{
    const int Awake = 0, Asleep = 1, Woken = 2;
    const int LeastSpins = 4, MostSpins = 128;

    // The kernel holds the address of the first word, so the array is pinned. The rest keeps others off its cache line.
    readonly int[] words = GC.AllocateArray<int>(12, pinned: true);
    int spins = MostSpins;

    int* Word => (int*)Unsafe.AsPointer(ref words[0]);

    /// <summary>Waits briefly without sleeping, and for less after each time that it was in vain.</summary>
    public void Spin()
    {
        for (int i = 0; i < spins; i++)
        {
            if (Volatile.Read(ref words[0]) == Woken)
            {
                spins = MostSpins;
                return;
            }
            if (i % 16 == 3) Thread.Yield();
            else Thread.SpinWait(4);
        }
        spins = Math.Max(spins / 2, LeastSpins);
    }

    /// <summary>Commits to sleep. If the wake has come already, it is used up and the result is false.</summary>
    public bool BeginWait()
    {
        if (Interlocked.CompareExchange(ref words[0], Asleep, Awake) == Awake) return true;
        words[0] = Awake;
        return false;
    }

    /// <summary>Sleeps, for ever if the time is negative. False after the time or a nudge: the wait is then still open.</summary>
    public bool Sleep(long nanoseconds)
    {
        if (Volatile.Read(ref words[0]) == Asleep) Kernel.FutexWait(Word, Asleep, nanoseconds);
        return Interlocked.CompareExchange(ref words[0], Awake, Woken) == Woken;
    }

    /// <summary>Wakes a thread that has not committed to sleep. False if it has: call <see cref="WakeSleeper"/>.</summary>
    public bool WakeEarly() => Interlocked.CompareExchange(ref words[0], Woken, Awake) == Awake;

    public void WakeSleeper()
    {
        Volatile.Write(ref words[0], Woken);
        Nudge();
    }

    public void Nudge() => Kernel.FutexWake(Word);

    public void Wait()
    {
        if (!BeginWait()) return;
        while (!Sleep(-1)) { }
    }

    public void Wake()
    {
        if (!WakeEarly()) WakeSleeper();
    }
}
