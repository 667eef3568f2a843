using System;
using System.Threading;

namespace Golib;

/// <summary>The counting semaphore under Go's mutexes and wait groups. A release goes straight to the longest waiter.</summary>
public static class Semaphore
{
    public static void Acquire(Ptr<uint> count) => Wait(count, "semacquire");

    public static void AcquireMutex(Ptr<uint> count, bool atFront, nint skipFrames) => Wait(count, "sync.Mutex.Lock", atFront);

    public static void AcquireReader(Ptr<uint> count, bool atFront, nint skipFrames) => Wait(count, "sync.RWMutex.RLock", atFront);

    public static void AcquireWriter(Ptr<uint> count, bool atFront, nint skipFrames) => Wait(count, "sync.RWMutex.Lock", atFront);

    public static void AcquireWaitGroup(Ptr<uint> count, bool isDurable) =>
        TakeOrEnqueue(count, atFront: false)?.Park(GroupReason(isDurable), isDurable ? Blocked.Durably : Blocked.Plainly);

    public static Pause AcquireWaitGroupAsync(Ptr<uint> count, bool isDurable) =>
        TakeOrEnqueue(count, atFront: false)?.Suspend(GroupReason(isDurable), isDurable ? Blocked.Durably : Blocked.Plainly) ?? default;

    public static void Release(Ptr<uint> count)
    {
        var table = WaitTable.Of(count.Raw);
        Goroutine? waiter;
        lock (table)
        {
            waiter = table.Take(count, null);
            if (waiter == null) count.V++;
        }
        waiter?.Ready();
    }

    /// <summary>The form that package sync calls. Every release is a hand-off, and there is no profile to skip frames for.</summary>
    public static void Release(Ptr<uint> count, bool handOff, nint skipFrames) => Release(count);

    /// <summary>Whether a mutex should spin once more before it blocks.</summary>
    public static bool CanSpin(nint attempts) => attempts < 4 && Environment.ProcessorCount > 1 && Scheduler.HasSpareCore;

    public static void Spin() => Thread.SpinWait(30);

    static string GroupReason(bool isDurable) => isDurable ? "sync.WaitGroup.Wait (durable)" : "sync.WaitGroup.Wait";

    static void Wait(Ptr<uint> count, string reason, bool atFront = false) => TakeOrEnqueue(count, atFront)?.Park(reason, Blocked.Plainly);

    /// <summary>The caller, if it must wait.</summary>
    static Goroutine? TakeOrEnqueue(Ptr<uint> count, bool atFront)
    {
        var caller = Goroutine.Current;
        var table = WaitTable.Of(count.Raw);
        lock (table)
        {
            if (count.V > 0)
            {
                count.V--;
                return null;
            }
            table.Add(caller, count, 0, atFront);
        }
        return caller;
    }
}
