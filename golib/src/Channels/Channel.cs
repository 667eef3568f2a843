using System.Threading;

namespace Golib;

/// <summary>The part of a channel that does not depend on its element type.</summary>
public abstract class Channel
{
    static long lastOrder;

    internal readonly Bubble? Bubble = Bubble.Current;
    internal Gate Gate;
    internal Timer? Timer;
    internal WaitQueue Senders, Receivers;
    internal bool IsClosed;

    private protected readonly nint capacity;
    private protected nint count;
    long order;

    private protected Channel(nint capacity) => this.capacity = capacity;

    internal nint Length => Timer == null ? Volatile.Read(ref count) : 0;

    internal nint Capacity => Timer == null ? capacity : 0;

    /// <summary>A select locks its channels in this order.</summary>
    internal long Order
    {
        get
        {
            if (order == 0) Interlocked.CompareExchange(ref order, Interlocked.Increment(ref lastOrder), 0);
            return order;
        }
    }

    /// <summary>A case that sends the element at an address, for code that does not know its type.</summary>
    public abstract SelectCase SendCase(RawPtr element);

    public abstract SelectCase ReceiveCase();

    /// <summary>Empties the buffer, and says whether it held anything.</summary>
    internal abstract bool Drain();

    internal void Shut()
    {
        Bubble?.Require("close of synctest channel");
        WaitQueue woken = default;
        Gate.Enter();
        bool wasClosed = IsClosed;
        IsClosed = true;
        while ((Match(ref Receivers) ?? Match(ref Senders)) is { } matched) woken.AddLast(matched);
        Gate.Exit();
        if (wasClosed) throw RuntimeErrors.Plain("close of closed channel");
        while (woken.First is { } waiter)
        {
            woken.Remove(waiter);
            waiter.Goroutine!.Ready();
        }
    }

    /// <summary>Takes the first waiter that no other channel has won.</summary>
    private protected static SelectCase? Match(ref WaitQueue queue)
    {
        while (queue.First is SelectCase waiter)
        {
            queue.Remove(waiter);
            if (waiter.Select?.TryChoose(waiter) ?? true) return waiter;
        }
        return null;
    }
}
