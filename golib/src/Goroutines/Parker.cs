using System;
using System.Runtime.CompilerServices;
using System.Threading;

namespace Golib;

/// <summary>Puts one thread to sleep until another wakes it, which may come first. A sleep may end early, so callers loop.</summary>
sealed unsafe class Parker
{
    const int Asleep = -1, Awake = 0, Woken = 1;

    // The kernel holds its address, so it is pinned.
    readonly int[] word = GC.AllocateArray<int>(1, pinned: true);

    int* Address => (int*)Unsafe.AsPointer(ref word[0]);

    /// <summary>A negative time is for ever.</summary>
    public void Sleep(long nanoseconds = -1)
    {
        if (Interlocked.Decrement(ref word[0]) == Asleep) Kernel.FutexWait(Address, Asleep, nanoseconds);
        Interlocked.Exchange(ref word[0], Awake);
    }

    public void Wake()
    {
        if (Interlocked.Exchange(ref word[0], Woken) == Asleep) Kernel.FutexWake(Address);
    }
}
