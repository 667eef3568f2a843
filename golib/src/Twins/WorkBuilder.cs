using System;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>What the C# compiler builds a twin with. A twin that never has to wait allocates nothing.</summary>
public struct WorkBuilder<T>
{
    Frame<T>? frame;
    T result;

    public readonly Work<T> Task => new(frame, result);

    public static WorkBuilder<T> Create() => default;

    public readonly void Start<TMachine>(ref TMachine machine) where TMachine : IAsyncStateMachine => machine.MoveNext();

    public readonly void SetStateMachine(IAsyncStateMachine machine) { }

    public void SetResult(T value)
    {
        if (frame == null) result = value;
        else (frame.Result, frame.IsDone) = (value, true);
    }

    public void SetException(Exception caught) => (frame ??= new Frame<T>()).Fail(caught);

    public void AwaitOnCompleted<TAwaited, TMachine>(ref TAwaited awaited, ref TMachine machine)
        where TAwaited : IAwaited where TMachine : IAsyncStateMachine
    {
        if (frame == null)
        {
            // This builder is a field of the machine, and the copy must have the frame too.
            var moved = new Frame<T, TMachine>();
            frame = moved;
            moved.Machine = machine;
        }
        awaited.Precede(frame);
    }

    public void AwaitUnsafeOnCompleted<TAwaited, TMachine>(ref TAwaited awaited, ref TMachine machine)
        where TAwaited : IAwaited where TMachine : IAsyncStateMachine => AwaitOnCompleted(ref awaited, ref machine);
}

/// <summary>The same for a function with no results.</summary>
public struct WorkBuilder
{
    WorkBuilder<Unit> inner;

    public readonly Work Task => new(inner.Task.Frame);

    public static WorkBuilder Create() => default;

    public readonly void Start<TMachine>(ref TMachine machine) where TMachine : IAsyncStateMachine => machine.MoveNext();

    public readonly void SetStateMachine(IAsyncStateMachine machine) { }

    public void SetResult() => inner.SetResult(default);

    public void SetException(Exception caught) => inner.SetException(caught);

    public void AwaitOnCompleted<TAwaited, TMachine>(ref TAwaited awaited, ref TMachine machine)
        where TAwaited : IAwaited where TMachine : IAsyncStateMachine => inner.AwaitOnCompleted(ref awaited, ref machine);

    public void AwaitUnsafeOnCompleted<TAwaited, TMachine>(ref TAwaited awaited, ref TMachine machine)
        where TAwaited : IAwaited where TMachine : IAsyncStateMachine => inner.AwaitOnCompleted(ref awaited, ref machine);
}
