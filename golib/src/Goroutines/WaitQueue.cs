namespace Golib;

/// <summary>A goroutine's place in a <see cref="WaitQueue"/>.</summary>
public abstract class Waiter
{
    internal Goroutine? Goroutine;
    internal Waiter? Previous, Next;
}

/// <summary>A list of waiters in order of arrival. Its owner locks it.</summary>
struct WaitQueue
{
    public Waiter? First;
    Waiter? last;

    public void AddLast(Waiter waiter)
    {
        waiter.Previous = last;
        if (last == null) First = waiter;
        else last.Next = waiter;
        last = waiter;
    }

    public void AddFirst(Waiter waiter)
    {
        waiter.Next = First;
        if (First == null) last = waiter;
        else First.Previous = waiter;
        First = waiter;
    }

    /// <summary>Does nothing if the waiter has left already.</summary>
    public void Remove(Waiter waiter)
    {
        if (waiter.Previous != null) waiter.Previous.Next = waiter.Next;
        else if (First == waiter) First = waiter.Next;
        else return;
        if (waiter.Next != null) waiter.Next.Previous = waiter.Previous;
        else last = waiter.Previous;
        waiter.Previous = waiter.Next = null;
    }
}
