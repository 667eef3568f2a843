namespace Golib;

/// <summary>
/// The readiness and deadlines of a file in the poller. At most one goroutine waits in each direction.
/// A mode is 'r', 'w' or their sum, and a status is one of <c>internal/poll</c>'s.
/// </summary>
public sealed class PolledFile(nuint handle)
{
    const int Fine = 0, Closing = 1, TimedOut = 2, NotPollable = 3;

    sealed class Direction
    {
        public bool IsReady;
        /// <summary>A time of the real clock, or zero for none.</summary>
        public long Deadline;
        public Goroutine? Waiter;
    }

    internal readonly nuint Handle = handle;

    readonly Direction reading = new(), writing = new();
    bool isClosing, hasFailed;

    /// <summary>Forgets earlier readiness, before an operation is tried.</summary>
    public static nint Prepare(Uintptr handle, nint mode)
    {
        var file = Poller.File(handle);
        lock (file)
        {
            file.Toward(mode).IsReady = false;
            return file.Status(file.Toward(mode));
        }
    }

    public static nint Wait(Uintptr handle, nint mode)
    {
        Poller.EnsureWatching();
        var file = Poller.File(handle);
        return file.Wait(file.Toward(mode));
    }

    /// <summary>Sets a deadline as nanoseconds from now. Zero is none, and less has passed.</summary>
    public static void SetDeadline(Uintptr handle, long delay, nint mode)
    {
        var file = Poller.File(handle);
        long deadline = delay > 0 ? Clock.Later(Clock.Monotonic(), delay) : delay;
        lock (file)
        {
            if (mode != 'w') file.reading.Deadline = deadline;
            if (mode != 'r') file.writing.Deadline = deadline;
        }
        if (mode != 'w') file.Wake(file.reading, isReady: false);
        if (mode != 'r') file.Wake(file.writing, isReady: false);
    }

    /// <summary>Fails every wait, present and future.</summary>
    public static void Evict(Uintptr handle)
    {
        var file = Poller.File(handle);
        lock (file) file.isClosing = true;
        file.Wake(file.reading, isReady: false);
        file.Wake(file.writing, isReady: false);
    }

    internal void Notify(bool isReadable, bool isWritable, bool isOnlyError)
    {
        hasFailed = isOnlyError;
        if (isReadable) Wake(reading, isReady: true);
        if (isWritable) Wake(writing, isReady: true);
    }

    Direction Toward(nint mode) => mode == 'r' ? reading : writing;

    int Status(Direction direction) =>
        isClosing ? Closing
        : direction.Deadline != 0 && direction.Deadline <= Clock.Monotonic() ? TimedOut
        : hasFailed && direction == reading ? NotPollable
        : Fine;

    int Wait(Direction direction)
    {
        var caller = Goroutine.Current;
        for (bool hasWaited = false; ; hasWaited = true)
        {
            long deadline;
            lock (this)
            {
                // Readiness that ended a wait wins over a deadline that has passed since.
                if (!(hasWaited && direction.IsReady) && Status(direction) is not Fine and var status) return status;
                if (direction.IsReady)
                {
                    direction.IsReady = false;
                    return Fine;
                }
                direction.Waiter = caller;
                deadline = direction.Deadline;
            }
            var alarm = deadline == 0 ? null : Alarm(direction);
            alarm?.Set(deadline, 0);
            caller.Park("IO wait", Blocked.Externally);
            alarm?.Cancel();
        }
    }

    Timer Alarm(Direction direction) => new(null, _ => Wake(direction, isReady: false));

    void Wake(Direction direction, bool isReady)
    {
        Goroutine? waiter;
        lock (this)
        {
            direction.IsReady |= isReady;
            (waiter, direction.Waiter) = (direction.Waiter, null);
        }
        waiter?.Ready();
    }
}
