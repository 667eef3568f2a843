using System;

namespace Golib;

/// <summary>Go's operations on a channel, which may be nil.</summary>
public static class Channels
{
    public static void Send<T>(this Chan<T>? channel, T value) => (channel ?? throw BlockForEver("chan send (nil chan)")).Put(value);

    public static T Recv<T>(this Chan<T>? channel) => (channel ?? throw BlockForEver("chan receive (nil chan)")).Take(out _);

    public static (T, bool) RecvOk<T>(this Chan<T>? channel) =>
        ((channel ?? throw BlockForEver("chan receive (nil chan)")).Take(out bool ok), ok);

    public static void Close(this Channel? channel) => (channel ?? throw RuntimeErrors.Plain("close of nil channel")).Shut();

    public static nint Len(this Channel? channel) => channel?.Length ?? 0;

    public static nint Cap(this Channel? channel) => channel?.Capacity ?? 0;

    internal static Exception SendOnClosed() => RuntimeErrors.Plain("send on closed channel");

    internal static Exception BlockForEver(string reason)
    {
        Goroutine.Current.Park(reason, Blocked.Durably);
        return Builtin.Unreachable();
    }
}
