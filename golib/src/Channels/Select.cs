using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace Golib;

/// <summary>One execution of a <c>select</c> statement. Its cases are numbered in the order in which they are added.</summary>
public sealed class Select
{
    const int FewCases = 4;

    // The cases whose channels are not nil.
    Array4<SelectCase> few;
    SelectCase[]? many;
    int count, added;
    SelectCase? chosen;
    bool hasWaited, isOutsideBubble;

    Span<SelectCase> Cases => many != null ? many.AsSpan(0, count) : MemoryMarshal.CreateSpan(ref few.At(0), count);

    Blocked How => isOutsideBubble ? Blocked.Plainly : Blocked.Durably;

    string Reason => added == 0 ? "select (no cases)" : count == 0 || isOutsideBubble ? "select" : "select (durable)";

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
        isOutsideBubble |= next.Channel.Bubble == null;
        if (count == (many?.Length ?? FewCases)) many = [.. Cases, .. Cases];
        // Each goes to a random place, so that every ready case has the same chance.
        int place = count++ == 0 ? 0 : Random.Shared.Next(count);
        var cases = Cases;
        cases[^1] = cases[place];
        cases[place] = next;
    }

    /// <summary>The number of a case that was ready and has run, or -1.</summary>
    public int Poll() => TryEach() ? Finish(chosen!) : -1;

    /// <summary>Blocks until a case has run, and gives its number.</summary>
    public int Wait()
    {
        if (TryOrEnqueue() is { } caller) caller.Park(Reason, How);
        return Outcome();
    }

    public Selecting WaitAsync() => new(this, TryOrEnqueue()?.Suspend(Reason, How) ?? default);

    /// <summary>Of the channels that race to complete a case of a blocked select, one gets true.</summary>
    internal bool TryChoose(SelectCase candidate) => Interlocked.CompareExchange(ref chosen, candidate, null) == null;

    /// <summary>The number of the case that has run. Any others leave their queues.</summary>
    internal int Outcome()
    {
        if (!hasWaited) return Finish(chosen!);
        foreach (var waiting in Cases)
        {
            waiting.Channel.Timer?.CountReceivers(-1);
            if (waiting == chosen) continue;
            waiting.Channel.Gate.Enter();
            waiting.Dequeue();
            waiting.Channel.Gate.Exit();
        }
        return Finish(chosen!);
    }

    /// <summary>Runs a case that is ready, with one channel locked at a time.</summary>
    bool TryEach()
    {
        foreach (var candidate in Cases)
        {
            if (!candidate.IsSend) candidate.Channel.Timer?.Poll();
            candidate.Channel.Gate.Enter();
            bool isDone = candidate.Try(out var partner);
            candidate.Channel.Gate.Exit();
            if (!isDone) continue;
            partner?.Ready();
            chosen = candidate;
            return true;
        }
        return false;
    }

    /// <summary>The caller, if it must wait. With every channel locked at once, no case can become ready between the look and the wait.</summary>
    Goroutine? TryOrEnqueue()
    {
        if (TryEach()) return null;
        var caller = Goroutine.Current;
        var cases = Cases;
        var channels = LockAll();
        Goroutine? partner = null;
        for (int i = 0; i < cases.Length && chosen == null; i++)
        {
            if (cases[i].Try(out partner)) chosen = cases[i];
        }
        hasWaited = chosen == null;
        for (int i = 0; i < cases.Length && hasWaited; i++) cases[i].Enqueue(caller);
        for (var each = channels; each != null; each = each.NextLocked) each.Channel.Gate.Exit();
        partner?.Ready();
        if (!hasWaited) return null;
        foreach (var each in cases) each.Channel.Timer?.CountReceivers(1);
        return caller;
    }

    /// <summary>Locks each channel once, in their order, and gives a list with one case of each.</summary>
    SelectCase? LockAll()
    {
        SelectCase? first = null;
        foreach (var each in count > FewCases ? LatestFirst() : Cases)
        {
            ref var link = ref first;
            while (link != null && link.Channel.Order < each.Channel.Order) link = ref link.NextLocked;
            if (link?.Channel != each.Channel) (each.NextLocked, link) = (link, each);
        }
        for (var each = first; each != null; each = each.NextLocked) each.Channel.Gate.Enter();
        return first;
    }

    // In this order each case goes to the front of the list.
    SelectCase[] LatestFirst()
    {
        var sorted = Cases.ToArray();
        Array.Sort(sorted, static (a, b) => b.Channel.Order.CompareTo(a.Channel.Order));
        return sorted;
    }

    static int Finish(SelectCase done) => done.IsSend && !done.Ok ? throw Channels.SendOnClosed() : done.Index;
}
