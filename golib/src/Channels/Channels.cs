using System;

namespace Golib;

/// <summary>Go's operations on a channel, which may be nil.</summary>
public static class Channels
{
    const string NilSend = "chan send (nil chan)", NilReceive = "chan receive (nil chan)";

    public static void Send<T>(this Chan<T>? channel, T value) => (channel ?? throw BlockForEver(NilSend)).Put(value)?.Park().FinishSend();

    public static T Recv<T>(this Chan<T>? channel) => RecvOk(channel).Item1;

    public static (T, bool) RecvOk<T>(this Chan<T>? channel) =>
        (channel ?? throw BlockForEver(NilReceive)).Take(out var value, out bool ok) is { } waiter ? waiter.Park().FinishReceive() : (value, ok);

    public static Sending<T> SendAsync<T>(this Chan<T>? channel, T value) =>
        channel == null ? new(null, SuspendForEver(NilSend)) : channel.Put(value) is { } waiter ? new(waiter, waiter.Suspend()) : default;

    public static Receiving<T> RecvAsync<T>(this Chan<T>? channel) => new(RecvOkAsync(channel));

    public static ReceivingOk<T> RecvOkAsync<T>(this Chan<T>? channel) =>
        channel == null ? new(default, null, SuspendForEver(NilReceive))
        : channel.Take(out var value, out bool ok) is { } waiter ? new(default, waiter, waiter.Suspend())
        : new((value, ok), null, default);

    public static void Close(this Channel? channel) => (channel ?? throw RuntimeErrors.Plain("close of nil channel")).Shut();

    public static nint Len(this Channel? channel) => channel?.Length ?? 0;

    public static nint Cap(this Channel? channel) => channel?.Capacity ?? 0;

    internal static Exception SendOnClosed() => RuntimeErrors.Plain("send on closed channel");

    internal static Pause SuspendForEver(string reason) => Goroutine.Current.Suspend(reason, Blocked.Durably);

    internal static Exception BlockForEver(string reason)
    {
        Goroutine.Current.Park(reason, Blocked.Durably);
        return Builtin.Unreachable();
    }
}
