using System.Collections.Generic;
using System.Diagnostics;

namespace Golib;

/// <summary>A source of time in nanoseconds, with the timers that are set on it. The clock is the lock of both.</summary>
public abstract class Clock
{
    const long Second = 1_000_000_000;

    // A binary heap, soonest first. Each timer knows its index, so that it can leave from the middle.
    readonly List<Timer> heap = [];

    internal abstract long Now { get; }

    private protected Timer? Soonest => heap.Count > 0 ? heap[0] : null;

    public static long Monotonic() => Stopwatch.GetTimestamp();

    /// <summary>The monotonic time of the calling goroutine.</summary>
    public static long Nanotime() => Bubble.Current?.Clock.Now ?? Monotonic();

    /// <summary>The real time of day.</summary>
    public static (long Seconds, int Nanoseconds, long Monotonic) RealTime()
    {
        var (seconds, nanoseconds) = TimeOfDay.Read();
        return (seconds, nanoseconds, Monotonic());
    }

    /// <summary>The time of day of the calling goroutine. In a bubble it has no monotonic reading.</summary>
    public static (long Seconds, int Nanoseconds, long Monotonic) Time() =>
        Bubble.Current is { Clock.Now: var now } ? (now / Second, (int)(now % Second), 0) : RealTime();

    public static void Sleep(long nanoseconds)
    {
        if (nanoseconds <= 0) return;
        var caller = Goroutine.Current;
        if (caller.Bubble == null) caller.SleepUntil(Later(Monotonic(), nanoseconds));
        else SetAlarm(caller, nanoseconds).Park("sleep (durable)", Blocked.Durably);
    }

    public static Pause SleepAsync(long nanoseconds)
    {
        var caller = Goroutine.Current;
        if (nanoseconds <= 0) return default;
        return SetAlarm(caller, nanoseconds).Suspend(caller.Bubble == null ? "sleep" : "sleep (durable)", Blocked.Durably);
    }

    static Goroutine SetAlarm(Goroutine caller, long nanoseconds)
    {
        new Timer(caller.Bubble, _ => caller.Ready()).Set(Later(Nanotime(), nanoseconds), 0);
        return caller;
    }

    internal static long Later(long time, long delay) => time + delay < 0 ? long.MaxValue : time + delay;

    /// <summary>Fires the timers whose time has come, and says whether there were any.</summary>
    internal bool FireDue()
    {
        lock (this)
        {
            long now = Now;
            bool fired = false;
            for (; Soonest is { } timer && timer.When <= now; fired = true) timer.Fire(now);
            return fired;
        }
    }

    /// <summary>Puts a timer in its place in the heap, or takes it out. The caller holds the lock.</summary>
    internal void Place(Timer timer, bool isWanted)
    {
        if (isWanted)
        {
            if (timer.Index < 0)
            {
                timer.Index = heap.Count;
                heap.Add(timer);
            }
            Sift(timer, timer.Index);
        }
        else if (timer.Index >= 0)
        {
            var last = heap[^1];
            heap.RemoveAt(heap.Count - 1);
            if (last != timer) Sift(last, timer.Index);
            timer.Index = -1;
        }
        Changed();
    }

    private protected virtual void Changed() { }

    void Sift(Timer timer, int index)
    {
        for (int parent; index > 0 && timer.Precedes(heap[parent = (index - 1) / 2]); index = parent) Store(heap[parent], index);
        for (int child; (child = 2 * index + 1) < heap.Count; index = child)
        {
            if (child + 1 < heap.Count && heap[child + 1].Precedes(heap[child])) child++;
            if (!heap[child].Precedes(timer)) break;
            Store(heap[child], index);
        }
        Store(timer, index);
    }

    void Store(Timer timer, int index)
    {
        heap[index] = timer;
        timer.Index = index;
    }

    // DateTime counts in steps of 100 ns, which programs would see.
    static unsafe class TimeOfDay
    {
        static readonly nint clockGetTime = Libc.Export("clock_gettime");

        public static (long, int) Read()
        {
            (long Seconds, long Nanoseconds) time;
            Libc.Invoke(clockGetTime, 0, (nint)(&time));
            return (time.Seconds, (int)time.Nanoseconds);
        }
    }
}
