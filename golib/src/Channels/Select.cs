using System;
using System.Threading;

namespace Golib;

/// <summary>One execution of a <c>select</c> statement. Its cases are numbered in the order in which they are added.</summary>
public sealed class Select
{
    // The cases whose channels are not nil.
    SelectCase[] cases = new SelectCase[4];
    int count, added;
    SelectCase? chosen;

    Span<SelectCase> Cases => cases.AsSpan(0, count);

    public SelectCase<T> Recv<T>(Chan<T>? channel)
    {
        var receive = channel == null ? null : new SelectCase<T>(channel, isSend: false);
        Add(receive);
        // The result is read only if its case is chosen, which that of a nil channel never is.
        return receive!;
    }

    public void Send<T>(Chan<T>? channel, T value) => Add(channel == null ? null : new SelectCase<T>(channel, isSend: true) { Value = value });

    /// <summary>Adds a case. Null stands for one on a nil channel.</summary>
    public void Add(SelectCase? next)
    {
        int index = added++;
        if (next == null) return;
        next.Channel.Bubble?.Require("select on synctest channel");
        (next.Select, next.Index) = (this, index);
        if (count == cases.Length) Array.Resize(ref cases, 2 * count);
        // Each goes to a random place, so that every ready case has the same chance.
        int place = count == 0 ? 0 : Random.Shared.Next(count + 1);
        cases[count++] = cases[place];
        cases[place] = next;
    }

    /// <summary>The number of a case that was ready and has run, or -1.</summary>
    public int Poll()
    {
        foreach (var candidate in Cases)
        {
            if (!candidate.IsSend) candidate.Channel.Timer?.Poll();
            Goroutine? partner;
            lock (candidate.Channel)
            {
                if (!candidate.Try(out partner)) continue;
            }
            partner?.Ready();
            return Finish(candidate);
        }
        return -1;
    }

    /// <summary>Blocks until a case has run, and gives its number.</summary>
    public int Wait()
    {
        if (count == 0) throw Channels.BlockForEver(added == 0 ? "select (no cases)" : "select");
        int ready = Poll();
        if (ready >= 0) return ready;

        var caller = Goroutine.Current;
        if (TryOrEnqueue(caller) is { } late) return Finish(late);
        bool isDurable = true;
        foreach (var waiting in Cases)
        {
            isDurable &= waiting.Channel.Bubble != null;
            waiting.Channel.Timer?.CountReceivers(1);
        }
        if (isDurable) caller.Park("select (durable)", Blocked.Durably);
        else caller.Park("select", Blocked.Plainly);
        foreach (var waiting in Cases)
        {
            waiting.Channel.Timer?.CountReceivers(-1);
            if (waiting == chosen) continue;
            lock (waiting.Channel) waiting.Dequeue();
        }
        return Finish(chosen!);
    }

    /// <summary>Of the channels that race to complete a case of a blocked select, one gets true.</summary>
    internal bool TryChoose(SelectCase candidate) => Interlocked.CompareExchange(ref chosen, candidate, null) == null;

    // With every channel locked at once, no case can become ready between the last look and the wait.
    SelectCase? TryOrEnqueue(Goroutine caller)
    {
        Cases.Sort(static (a, b) => a.Channel.Order.CompareTo(b.Channel.Order));
        foreach (var each in Cases) Monitor.Enter(each.Channel);
        Goroutine? partner = null;
        SelectCase? ready = null;
        for (int i = 0; i < count && ready == null; i++)
        {
            if (cases[i].Try(out partner)) ready = cases[i];
        }
        if (ready == null)
        {
            foreach (var each in Cases) each.Enqueue(caller);
        }
        foreach (var each in Cases) Monitor.Exit(each.Channel);
        partner?.Ready();
        return ready;
    }

    static int Finish(SelectCase done) => done.IsSend && !done.Ok ? throw Channels.SendOnClosed() : done.Index;
}
