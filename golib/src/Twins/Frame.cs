using System;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>A call of a twin that did not simply return: it is suspended, or it has panicked.</summary>
public abstract class Frame
{
    /// <summary>The twin that awaits this one.</summary>
    internal Frame? Caller;
    internal PanicState? Panic;
    internal bool IsDone;

    /// <summary>The type of its state machine, and the number of the await at which that is.</summary>
    internal virtual (Type Machine, int State)? Position => null;

    /// <summary>Goes on from the await.</summary>
    internal virtual void Resume() { }

    internal void Fail(Exception caught)
    {
        (Panic, IsDone) = (PanicState.Of(caught), true);
        Panic.Trail!.Interrupt(null);
    }
}

class Frame<T> : Frame
{
    public T Result = default!;
}

sealed class Frame<T, TMachine> : Frame<T> where TMachine : IAsyncStateMachine
{
    public TMachine Machine = default!;

    internal override (Type, int)? Position =>
        (typeof(TMachine), (int)typeof(TMachine).GetField("<>1__state", BindingFlags.Public | BindingFlags.Instance)!.GetValue(Machine)!);

    internal override void Resume() => Machine.MoveNext();
}
