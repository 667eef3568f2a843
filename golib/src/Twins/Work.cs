using System;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>
/// What a twin can await. Nothing here is a task: when a twin must wait, it and the twins that called it return at once, each
/// leaving a <see cref="Frame"/>, and the goroutine later resumes those from the innermost on.
/// </summary>
public interface IAwaited : INotifyCompletion
{
    /// <summary>Names the frame to resume when this is done.</summary>
    void Precede(Frame waiting);

    void INotifyCompletion.OnCompleted(Action continuation) => throw new NotSupportedException("only converted code can await a twin");
}

/// <summary>The result of a twin: the async form of a Go function that may block.</summary>
[AsyncMethodBuilder(typeof(WorkBuilder<>))]
public readonly struct Work<T> : IAwaited
{
    internal readonly Frame<T>? Frame;
    readonly T result;

    internal Work(Frame<T>? frame, T result)
    {
        Frame = frame;
        this.result = result;
    }

    public bool IsCompleted => Frame == null || Frame.IsDone;

    public Work<T> GetAwaiter() => this;

    public T GetResult()
    {
        if (Frame == null) return result;
        Frame.Panic?.Throw();
        return Frame.Result;
    }

    public void Precede(Frame waiting) => Frame!.Caller = waiting;
}

/// <summary>The same for a function with no results.</summary>
[AsyncMethodBuilder(typeof(WorkBuilder))]
public readonly struct Work : IAwaited
{
    internal readonly Frame? Frame;

    internal Work(Frame? frame) => Frame = frame;

    public bool IsCompleted => Frame == null || Frame.IsDone;

    public Work GetAwaiter() => this;

    public void GetResult() => Frame?.Panic?.Throw();

    public void Precede(Frame waiting) => Frame!.Caller = waiting;
}

/// <summary>A wait until the goroutine is made ready. It is over already if the goroutine had to keep its thread.</summary>
public readonly struct Pause : IAwaited
{
    readonly Goroutine? suspended;

    internal Pause(Goroutine goroutine) => suspended = goroutine;

    public bool IsCompleted => suspended == null;

    public Pause GetAwaiter() => this;

    public void GetResult() { }

    public void Precede(Frame waiting)
    {
        if (suspended!.Innermost != waiting) suspended.Innermost = waiting;
    }
}
