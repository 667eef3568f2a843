using System.Threading;

namespace Golib;

/// <summary>What <c>sync.Cond</c> waits on. One counter issues tickets, and another says which is served next.</summary>
public static class NotifyList
{
    static string Reason => Bubble.Current == null ? "sync.Cond.Wait" : "sync.Cond.Wait (durable)";

    public static void Wait(Ptr<uint> served, uint ticket) => Enqueue(served, ticket)?.Park(Reason, Blocked.Durably);

    public static Pause WaitAsync(Ptr<uint> served, uint ticket) => Enqueue(served, ticket)?.Suspend(Reason, Blocked.Durably) ?? default;

    /// <summary>Serves the next ticket, or all that are issued. A holder that has not come to wait yet will not block.</summary>
    public static void Notify(Ptr<uint> issued, Ptr<uint> served, bool all)
    {
        uint end = Volatile.Read(ref issued.V);
        if (end == Volatile.Read(ref served.V)) return;
        var table = WaitTable.Of(served.Raw);
        do
        {
            Goroutine? waiter;
            lock (table)
            {
                if ((int)(end - served.V) <= 0) return;
                waiter = table.Take(served, served.V++);
            }
            waiter?.Bubble?.Require("semaphore wake of synctest goroutine");
            waiter?.Ready();
        }
        while (all);
    }

    /// <summary>The caller, unless its ticket has been served.</summary>
    static Goroutine? Enqueue(Ptr<uint> served, uint ticket)
    {
        var caller = Goroutine.Current;
        var table = WaitTable.Of(served.Raw);
        lock (table)
        {
            if ((int)(ticket - served.V) < 0) return null;
            table.Add(caller, served, ticket, atFront: false);
        }
        return caller;
    }
}
