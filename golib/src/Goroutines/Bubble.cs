using System;
using System.Collections.Generic;
using System.Threading;

namespace Golib;

/// <summary>A synctest bubble: goroutines with a clock of their own, which moves only when all of them are durably blocked.</summary>
public sealed class Bubble
{
    const int Unbubbled = 0, ThisBubble = 1, OtherBubble = 2;

    static readonly Dictionary<RawPtr, Bubble> associations = [];
    static long lastId;

    internal readonly FakeClock Clock = new();
    internal readonly long Id = Interlocked.Increment(ref lastId);

    // The goroutine that called Run. It is woken each time that the count of the active falls to zero.
    readonly Goroutine root = Goroutine.Current;
    // Members that are not durably blocked, holds from outside, and the root while it is awake.
    int active = 1;
    int members;
    Goroutine? waiter;
    volatile bool mainExited;

    internal static Bubble? Current => Goroutine.Running?.Bubble;

    public static bool IsInside() => Current != null;

    /// <summary>Runs a function in a new bubble. The result names the deadlock that ended it, and is otherwise empty.</summary>
    public static Str Run(Action body)
    {
        var bubble = new Bubble();
        bubble.root.Bubble = bubble;
        Scheduler.Spawn(() =>
        {
            try { body(); }
            finally { bubble.mainExited = true; }
        }, bubble);
        bubble.Supervise();
        bubble.root.Bubble = null;
        return bubble.members == 0 ? default
            : bubble.mainExited ? Builtin.S("deadlock: main bubble goroutine has exited but blocked goroutines remain"u8)
            : Builtin.S("deadlock: all goroutines in bubble are blocked"u8);
    }

    /// <summary>Blocks until every other member is durably blocked. False if another is waiting for that already.</summary>
    public static bool Wait()
    {
        var caller = Goroutine.Current;
        if (Interlocked.CompareExchange(ref caller.Bubble!.waiter, caller, null) != null) return false;
        caller.Park("synctest.Wait (durable)", Blocked.Durably);
        return true;
    }

    /// <summary>Ties a variable to the caller's bubble, unless it has one. The result is an <c>internal/synctest.Association</c>.</summary>
    public static nint Associate(RawPtr variable)
    {
        if (Current is not { } bubble) return Unbubbled;
        lock (associations)
        {
            associations.TryAdd(variable, bubble);
            return associations[variable] == bubble ? ThisBubble : OtherBubble;
        }
    }

    public static void Disassociate(RawPtr variable)
    {
        lock (associations) associations.Remove(variable);
    }

    public static bool IsAssociated(RawPtr variable)
    {
        lock (associations) return associations.TryGetValue(variable, out var bubble) && bubble == Current;
    }

    /// <summary>Keeps the caller's bubble from going idle until <see cref="Release"/>.</summary>
    public static RawPtr Acquire()
    {
        Current!.Activate();
        return new RawPtr(Current, 0);
    }

    public static void Release(RawPtr handle) => ((Bubble)handle.Owner!).Deactivate();

    /// <summary>Runs a function as a member of a bubble that is held.</summary>
    public static void Visit(RawPtr handle, Action body)
    {
        var caller = Goroutine.Current;
        caller.Bubble = (Bubble)handle.Owner!;
        try { body(); }
        finally { caller.Bubble = null; }
    }

    internal void Join() => Interlocked.Increment(ref members);

    internal void Leave()
    {
        Interlocked.Decrement(ref members);
        Deactivate();
    }

    internal void Activate() => Interlocked.Increment(ref active);

    internal void Deactivate()
    {
        // The last one out passes its count to the root, so that the root is woken once.
        for (int count = active; ; count = Volatile.Read(ref active))
        {
            if (count == 1) break;
            if (Interlocked.CompareExchange(ref active, count - 1, count) == count) return;
        }
        root.Ready();
    }

    /// <summary>Ends the program if the caller is not a member.</summary>
    internal void Require(string operation)
    {
        if (Current != this) throw Crash.Fatal(operation + " from outside bubble");
    }

    void Supervise()
    {
        while (true)
        {
            Deactivate();
            root.Park("synctest.Run (durable)", Blocked.Plainly);
            if (Clock.FireDue()) continue;
            if (Interlocked.Exchange(ref waiter, null) is { } waiting) waiting.Ready();
            else if (mainExited || !Clock.Advance()) return;
        }
    }
}
