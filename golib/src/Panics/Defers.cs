using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;

namespace Golib;

/// <summary>The deferred calls of one running function, and the panic that is passing through it.</summary>
public struct Defers
{
    /// <summary>The panic that the next function to call <see cref="Builtin.Claim"/> may recover.</summary>
    [ThreadStatic] internal static PanicState? Offered;

    /// <summary>The panic of each <see cref="CallDuring"/> frame on this thread's stack, outermost first.</summary>
    [ThreadStatic] internal static List<PanicState>? InProgress;

    static readonly object alwaysRecovers = new(), isRecover = new();

    // The latest call is held in place, so a function that defers once allocates no list.
    // Its callee is null, one of the two above, or a delegate that may have the mark.
    Action? call;
    object? callee;
    Earlier? earlier;
    PanicState? panic;

    sealed class Earlier(Action call, object? callee, Earlier? next)
    {
        public readonly Action Call = call;
        public readonly object? Callee = callee;
        public readonly Earlier? Next = next;
    }

    public void Add(Action? action) => Push(action, null);

    public void Add(Action? action, Delegate? callee) => Push(action, callee);

    public void AddRecovering(Action? action) => Push(action, alwaysRecovers);

    /// <summary><c>defer recover()</c>, which counts as this function's own call, unless a panic makes it.</summary>
    public void AddRecover(Action action) => Push(action, isRecover);

    public void Catch(Exception caught) => panic = PanicState.Of(caught);

    /// <summary>Makes the deferred calls, latest first, and then throws any panic that is left.</summary>
    public void Run()
    {
        // A panic in the only call has nothing more to run here, and can leave by itself.
        if (panic == null && earlier == null) call?.Invoke();
        else RunGuarded();
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    void Push(Action? action, object? target)
    {
        if (call != null) earlier = new Earlier(call, callee, earlier);
        call = action ?? (static () => throw new NullReferenceException());
        callee = target;
    }

    void RunGuarded()
    {
        while (call is { } action)
        {
            object? target = callee;
            (call, callee, earlier) = (earlier?.Call, earlier?.Callee, earlier?.Next);
            try
            {
                if (panic == null) action();
                else if (target != isRecover) CallDuring(panic, action, target);
            }
            catch (Exception caught)
            {
                var next = PanicState.Of(caught);
                if (panic != null) next.Replace(panic);
                else next.Trail!.Interrupt(null);
                panic = next;
            }
            if (panic is { IsRecovered: true }) panic = panic.PendingGoexit();
        }
        // Thrown outside any handler, so that the stack of the frames below is given back first.
        if (panic?.Foreign is { } foreign) ExceptionDispatchInfo.Throw(foreign);
        if (panic != null) throw new PanicException(panic);
    }

    static bool Recovers(Delegate callee) =>
        callee.Target is CallStubs.Closure made ? made.Wrapped == null || Recovers(made.Wrapped) : callee.Method.IsDefined(typeof(RecoversAttribute), false);

    /// <summary>A stack walk finds this frame, and puts the frames that the panic unwound in its place.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    internal static void CallDuring(PanicState panic, Action action, object? target)
    {
        bool recovers = target == alwaysRecovers || (target is Delegate callee && Recovers(callee));
        Offered = recovers && !panic.IsGoexit ? panic : null;
        var inProgress = InProgress ??= [];
        inProgress.Add(panic);
        try
        {
            action();
        }
        finally
        {
            inProgress.RemoveAt(inProgress.Count - 1);
            Offered = null;
        }
    }
}
