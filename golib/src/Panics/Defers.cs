using System;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>The deferred calls of one running function, and the panic that is passing through it.</summary>
public struct Defers
{
    static readonly object isRecover = new();

    // The latest call is held in place, so a function that defers once allocates no list.
    // Its callee is the object above, or what `Unwinding.Enter` takes.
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

    public void AddRecovering(Action? action) => Push(action, Unwinding.Recovering);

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
    [MethodImpl(MethodImplOptions.NoInlining)]
    static void RunGuarded(Defers defers) => defers.RunAll();

    void RunAll()
    {
        while (call is { } action)
        {
            var (target, operand) = (callee, argument);
            (call, callee, argument, earlier) = (earlier?.Call, earlier?.Callee, earlier?.Argument ?? default, earlier?.Next);
            if (panic != null && target == isRecover) continue;
            bool isEntered = panic != null || Unwinding.IsAnywhere;
            if (isEntered) Unwinding.Enter(panic, target);
            try
            {
                InvokeMarked(action, operand);
            }
            catch (Exception caught)
            {
                var next = PanicState.Of(caught);
                if (panic != null) next.Replace(panic);
                else next.Trail!.Interrupt(null);
                panic = next;
            }
            if (isEntered) panic = Unwinding.Leave(panic);
        }
        // Thrown outside any handler, so that the stack of the frames below is given back first.
        panic?.Throw();
    }

    [Deferred]
    [MethodImpl(MethodImplOptions.NoInlining)]
    static void InvokeMarked(Delegate action, RawPtr operand) => Invoke(action, operand);
}
