using System;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary><c>chan T</c>. Its buffer is a ring that grows, as it fills, to the capacity.</summary>
public sealed class Chan<T> : Channel
{
    const long MostBytes = 1L << 48;

    T[]? ring;
    int head;

    public Chan() : base(0) { }

    public Chan(nint size) : base(size)
    {
        if (size < 0 || (size > int.MaxValue && (Int128)size * Generic.SizeOf<T>() > MostBytes - 128))
        {
            throw RuntimeErrors.Plain("makechan: size out of range");
        }
    }

    public override SelectCase SendCase(RawPtr element) => new SelectCase<T>(this, isSend: true) { Value = element.As<T>().V };

    public override SelectCase ReceiveCase() => new SelectCase<T>(this, isSend: false);

    /// <summary>Sends, or gives the place in the queue at which the caller must wait.</summary>
    internal SelectCase<T>? Put(T value)
    {
        Bubble?.Require("send on synctest channel");
        SelectCase<T>? waiter = null;
        Goroutine? partner = null;
        Gate.Enter();
        bool isClosed = IsClosed;
        if (!isClosed && !TryPut(value, out partner)) (waiter = new(this, isSend: true) { Value = value }).Enqueue(Goroutine.Current);
        Gate.Exit();
        if (isClosed) throw Channels.SendOnClosed();
        partner?.Ready();
        return waiter;
    }

    /// <summary>Receives, or gives the place in the queue at which the caller must wait.</summary>
    internal SelectCase<T>? Take(out T value, out bool ok)
    {
        Bubble?.Require("receive on synctest channel");
        Timer?.Poll();
        SelectCase<T>? waiter = null;
        Gate.Enter();
        if (!TryTake(out value, out ok, out var partner)) (waiter = new(this, isSend: false)).Enqueue(Goroutine.Current);
        Gate.Exit();
        partner?.Ready();
        if (waiter != null) Timer?.CountReceivers(1);
        return waiter;
    }

    /// <summary>Sends on an open channel if that needs no wait. The caller holds the lock, and wakes the partner after it.</summary>
    internal bool TryPut(T value, out Goroutine? partner)
    {
        var receiver = Unsafe.As<SelectCase<T>?>(Match(ref Receivers));
        partner = receiver?.Goroutine;
        if (receiver != null) (receiver.Value, receiver.Ok) = (value, true);
        else if (count < capacity) Push(value);
        else return false;
        return true;
    }

    /// <summary>Receives if that needs no wait. The caller holds the lock, and wakes the partner after it.</summary>
    internal bool TryTake(out T value, out bool ok, out Goroutine? partner)
    {
        var sender = Unsafe.As<SelectCase<T>?>(Match(ref Senders));
        partner = sender?.Goroutine;
        ok = sender != null || count > 0;
        if (sender != null) sender.Ok = true;
        if (count > 0)
        {
            value = Pop();
            if (sender != null) Push(sender.Value);
        }
        else
        {
            value = sender != null ? sender.Value : default!;
        }
        return ok || IsClosed;
    }

    internal override bool Drain()
    {
        Gate.Enter();
        bool held = count > 0;
        while (count > 0) Pop();
        Gate.Exit();
        return held;
    }

    void Push(T value)
    {
        if (ring == null || count == ring.Length) Grow();
        nint tail = head + count++;
        ring![tail < ring.Length ? tail : tail - ring.Length] = value;
    }

    T Pop()
    {
        T value = ring![head];
        ring[head] = default!;
        if (++head == ring.Length) head = 0;
        count--;
        return value;
    }

    void Grow()
    {
        var larger = new T[Math.Min(capacity, Math.Max(2 * count, 16))];
        if (ring != null)
        {
            Array.Copy(ring, head, larger, 0, ring.Length - head);
            Array.Copy(ring, 0, larger, ring.Length - head, head);
        }
        ring = larger;
        head = 0;
    }
}

/// <summary><c>chan&lt;- T</c>.</summary>
public struct SendChan<T>(Chan<T>? v)
{
    public Chan<T>? v = v;
}

/// <summary><c>&lt;-chan T</c>.</summary>
public struct RecvChan<T>(Chan<T>? v)
{
    public Chan<T>? v = v;
}
