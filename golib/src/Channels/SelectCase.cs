namespace Golib;

/// <summary>One send or receive: a case of a select, or a plain operation that has to wait.</summary>
public abstract class SelectCase(Channel channel, bool isSend) : Waiter
{
    /// <summary>Whether a value passed. If not, the channel was closed.</summary>
    public bool Ok;

    internal readonly Channel Channel = channel;
    internal readonly bool IsSend = isSend;
    internal Select? Select;
    internal int Index;
    internal SelectCase? NextLocked;

    ref WaitQueue Queue => ref IsSend ? ref Channel.Senders : ref Channel.Receivers;

    /// <summary>Writes the received element to an address, for code that does not know its type.</summary>
    public abstract void Store(RawPtr element);

    /// <summary>Completes the operation if it needs no wait. The caller holds the channel's lock.</summary>
    internal abstract bool Try(out Goroutine? partner);

    internal void Enqueue(Goroutine goroutine)
    {
        Goroutine = goroutine;
        Queue.AddLast(this);
    }

    internal void Dequeue() => Queue.Remove(this);
}

public sealed class SelectCase<T>(Chan<T> channel, bool isSend) : SelectCase(channel, isSend)
{
    public T Value = default!;

    public override void Store(RawPtr element) => element.As<T>().V = Value;

    internal override bool Try(out Goroutine? partner)
    {
        var typed = (Chan<T>)Channel;
        if (!IsSend) return typed.TryTake(out Value, out Ok, out partner);
        partner = null;
        return typed.IsClosed || (Ok = typed.TryPut(Value, out partner));
    }

    // The rest is for a plain operation.
    string Reason => Channel.Bubble == null
        ? IsSend ? "chan send" : "chan receive"
        : IsSend ? "chan send (durable)" : "chan receive (durable)";

    Blocked How => Channel.Bubble == null ? Blocked.Plainly : Blocked.Durably;

    internal SelectCase<T> Park()
    {
        Goroutine!.Park(Reason, How);
        return this;
    }

    internal Pause Suspend() => Goroutine!.Suspend(Reason, How);

    internal void FinishSend()
    {
        if (!Ok) throw Channels.SendOnClosed();
    }

    internal (T, bool) FinishReceive()
    {
        Channel.Timer?.CountReceivers(-1);
        return (Value, Ok);
    }
}
