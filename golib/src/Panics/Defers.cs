using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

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
    Delegate? call;
    object? callee;
    RawPtr argument;
    Earlier? earlier;
    PanicState? panic;

    sealed class Earlier(Delegate call, object? callee, RawPtr argument, Earlier? next)
    {
        public readonly Delegate Call = call;
        public readonly object? Callee = callee;
        public readonly RawPtr Argument = argument;
        public readonly Earlier? Next = next;
    }

    /// <summary>A call whose only operand is a pointer, and so needs no closure.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Add<T>(Ptr<T> pointer, Action<Ptr<T>> action)
    {
        Push(action, null);
        argument = new RawPtr(pointer.Owner, pointer.Offset);
    }

    public void Add(Action? action) => Push(action, null);

    public void Add(Action? action, Delegate? callee) => Push(action, callee);

    public void AddRecovering(Action? action) => Push(action, alwaysRecovers);

    /// <summary><c>defer recover()</c>, which counts as this function's own call, unless a panic makes it.</summary>
    public void AddRecover(Action action) => Push(action, isRecover);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Catch(Exception caught) => panic = PanicState.Of(caught);

    /// <summary>Makes the deferred calls, latest first, and then throws any panic that is left.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Run()
    {
        // A panic in the only call has nothing more to run here, and can leave by itself.
        if (panic != null || earlier != null) RunGuarded(this);
        else if (call != null) Invoke(call, argument);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    void Push(Delegate? action, object? target)
    {
        if (call != null) earlier = new Earlier(call, callee, argument, earlier);
        call = action ?? NilCall();
        callee = target;
    }

    static Action NilCall() => static () => throw new NullReferenceException();

    // All pointers are passed alike.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static void Invoke(Delegate call, RawPtr argument)
    {
        if (call.GetType() == typeof(Action)) Unsafe.As<Action>(call)();
        else Unsafe.As<Action<RawPtr>>(call)(argument);
    }

    // It takes a copy, so that the caller's fields can be in registers.
    static void RunGuarded(Defers defers) => defers.RunAll();

    void RunAll()
    {
        while (call is { } action)
        {
            var (target, operand) = (callee, argument);
            (call, callee, argument, earlier) = (earlier?.Call, earlier?.Callee, earlier?.Argument ?? default, earlier?.Next);
            try
            {
                if (panic == null) Invoke(action, operand);
                else if (target != isRecover) CallDuring(panic, action, operand, target);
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
        panic?.Throw();
    }

    static bool Recovers(Delegate callee) =>
        callee.Target is CallStubs.Closure made ? made.Wrapped == null || Recovers(made.Wrapped) : callee.Method.IsDefined(typeof(RecoversAttribute), false);

    /// <summary>A stack walk finds this frame, and puts the frames that the panic unwound in its place.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    internal static void CallDuring(PanicState panic, Delegate action, RawPtr operand, object? target)
    {
        bool recovers = target == alwaysRecovers || (target is Delegate callee && Recovers(callee));
        Offered = recovers && !panic.IsGoexit ? panic : null;
        var inProgress = InProgress ??= [];
        inProgress.Add(panic);
        try
        {
            Invoke(action, operand);
        }
        finally
        {
            inProgress.RemoveAt(inProgress.Count - 1);
            Offered = null;
        }
    }
}
