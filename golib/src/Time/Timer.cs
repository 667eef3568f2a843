using System;
using System.Runtime.CompilerServices;
using System.Threading;

namespace Golib;

/// <summary>
/// Calls a function, which must not block, with the nanoseconds by which it is late. A timer that feeds a channel is on its
/// clock only while a goroutine is blocked on the channel, and otherwise fires when the channel is next read. So one that
/// nothing waits for can be collected, and hides no deadlock.
/// </summary>
public sealed class Timer
{
    static long lastOrder;

    internal long When;
    internal int Index = -1;

    readonly Bubble? bubble;
    readonly Clock clock;
    readonly Action<long> callback;
    Channel? channel;
    long period, order;
    int receivers;
    volatile bool isSet;

    internal Timer(Bubble? bubble, Action<long> callback)
    {
        this.bubble = bubble;
        this.callback = callback;
        clock = bubble?.Clock ?? (Clock)RealClock.Instance;
    }

    public static RawPtr Create(Action<long> callback) => new(new Timer(Bubble.Current, callback), 0);

    /// <summary>Makes a timer that is not set yet the feeder of a channel, which then seems to have no buffer.</summary>
    public static void Feed<T>(RawPtr handle, Chan<T> channel)
    {
        Of(handle).channel = channel;
        channel.Timer = Of(handle);
    }

    /// <summary>Sets a timer, and says whether it was pending.</summary>
    public static bool Reset(RawPtr handle, long when, long period)
    {
        Of(handle).bubble?.Require("reset of synctest timer");
        return Of(handle).Set(when, period);
    }

    /// <summary>Stops a timer, and says whether it was pending.</summary>
    public static bool Stop(RawPtr handle)
    {
        Of(handle).bubble?.Require("stop of synctest timer");
        return Of(handle).Cancel();
    }

    static Timer Of(RawPtr handle) => Unsafe.As<Timer>(handle.Owner!);

    internal bool Set(long when, long every)
    {
        lock (clock)
        {
            bool wasPending = Withdraw();
            (When, period, order, isSet) = (when, every, NextOrder(), true);
            Place();
            // A bubble's clock stands still, so nothing else would notice that this time has come.
            if (bubble != null && channel == null && when <= clock.Now) Fire(clock.Now);
            return wasPending;
        }
    }

    internal bool Cancel()
    {
        lock (clock)
        {
            bool wasPending = Withdraw();
            Place();
            return wasPending;
        }
    }

    /// <summary>Fires if the time has come. A channel calls this before it is read.</summary>
    internal void Poll()
    {
        if (!isSet || Volatile.Read(ref When) > clock.Now) return;
        lock (clock)
        {
            long now = clock.Now;
            if (isSet && When <= now) Fire(now);
        }
    }

    /// <summary>Counts the goroutines that are blocked on the channel.</summary>
    internal void CountReceivers(int change)
    {
        lock (clock)
        {
            receivers += change;
            Place();
        }
    }

    /// <summary>The caller holds the clock's lock. The callback runs while the timer still holds off the deadlock report.</summary>
    internal void Fire(long now)
    {
        long late = now - When;
        callback(late);
        if (period > 0) When = Clock.Later(now - late % period, period);
        else isSet = false;
        Place();
    }

    internal bool Precedes(Timer other) => When != other.When ? When < other.When : order < other.order;

    // Ties are common in a bubble, and are broken at random so that no test comes to rely on their order.
    long NextOrder() => bubble != null ? Random.Shared.NextInt64() : Interlocked.Increment(ref lastOrder);

    // A value that was sent but not received counts as not sent.
    bool Withdraw()
    {
        bool wasPending = isSet | (channel?.Drain() ?? false);
        isSet = false;
        return wasPending;
    }

    void Place() => clock.Place(this, isSet && (channel == null || receivers > 0));
}
