namespace Golib;

// The operations that a twin awaits. Each has begun, and has a waiter only if it could not be done at once.

public readonly struct Sending<T>(SelectCase<T>? waiter, Pause pause) : IAwaited
{
    public bool IsCompleted => pause.IsCompleted;

    public Sending<T> GetAwaiter() => this;

    public void GetResult() => waiter?.FinishSend();

    public void Precede(Frame waiting) => pause.Precede(waiting);
}

public readonly struct ReceivingOk<T>((T, bool) received, SelectCase<T>? waiter, Pause pause) : IAwaited
{
    public bool IsCompleted => pause.IsCompleted;

    public ReceivingOk<T> GetAwaiter() => this;

    public (T, bool) GetResult() => waiter?.FinishReceive() ?? received;

    public void Precede(Frame waiting) => pause.Precede(waiting);
}

public readonly struct Receiving<T>(ReceivingOk<T> inner) : IAwaited
{
    public bool IsCompleted => inner.IsCompleted;

    public Receiving<T> GetAwaiter() => this;

    public T GetResult() => inner.GetResult().Item1;

    public void Precede(Frame waiting) => inner.Precede(waiting);
}

public readonly struct Selecting(Select select, Pause pause) : IAwaited
{
    public bool IsCompleted => pause.IsCompleted;

    public Selecting GetAwaiter() => this;

    public int GetResult() => select.Outcome();

    public void Precede(Frame waiting) => pause.Precede(waiting);
}
