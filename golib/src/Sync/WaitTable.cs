using System.Threading;

namespace Golib;

/// <summary>One bucket of the goroutines that wait on a variable. The bucket is its own lock.</summary>
sealed class WaitTable
{
    static readonly WaitTable?[] buckets = new WaitTable[251];

    WaitQueue queue;

    public sealed class Entry(Ptr<uint> variable, uint ticket) : Waiter
    {
        public readonly Ptr<uint> Variable = variable;
        public readonly uint Ticket = ticket;
    }

    public static WaitTable Of(RawPtr variable)
    {
        ref var bucket = ref buckets[(variable.GetHashCode() & int.MaxValue) % buckets.Length];
        if (bucket == null) Interlocked.CompareExchange(ref bucket, new WaitTable(), null);
        return bucket;
    }

    public void Add(Goroutine goroutine, Ptr<uint> variable, uint ticket, bool atFront)
    {
        var entry = new Entry(variable, ticket) { Goroutine = goroutine };
        if (atFront) queue.AddFirst(entry);
        else queue.AddLast(entry);
    }

    /// <summary>Removes the first goroutine that waits on the variable, with the ticket if one is given.</summary>
    public Goroutine? Take(Ptr<uint> variable, uint? ticket)
    {
        for (var entry = (Entry?)queue.First; entry != null; entry = (Entry?)entry.Next)
        {
            if (entry.Variable != variable || entry.Ticket != (ticket ?? entry.Ticket)) continue;
            queue.Remove(entry);
            return entry.Goroutine;
        }
        return null;
    }
}
