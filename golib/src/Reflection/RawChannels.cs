using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>Channels for package reflect, each as a pointer that it owns.</summary>
public static class RawChannels
{
    public static RawPtr Make(RawPtr type, nint size) => new(Descriptors.Underlying<ChanType>(type).Make(size), 0);

    public static nint Len(RawPtr channel) => Of(channel).Len();

    public static nint Cap(RawPtr channel) => Of(channel).Cap();

    public static void Close(RawPtr channel) => Of(channel).Close();

    /// <summary>Runs a select whose lists have one entry for each case. Gives the chosen one, or -1, and whether it received a value.</summary>
    public static (nint, bool) Select(Slice<RawPtr> channels, Slice<RawPtr> elements, Slice<bool> sends, bool waits)
    {
        var select = new Select();
        var cases = new SelectCase?[channels.Len];
        for (int i = 0; i < cases.Length; i++) select.Add(cases[i] = sends[i] ? Of(channels[i])?.SendCase(elements[i]) : Of(channels[i])?.ReceiveCase());
        int chosen = waits ? select.Wait() : select.Poll();
        if (chosen < 0 || sends[chosen]) return (chosen, false);
        cases[chosen]!.Store(elements[chosen]);
        return (chosen, cases[chosen]!.Ok);
    }

    private static Channel? Of(RawPtr channel) => Unsafe.As<Channel>(channel.Owner);
}
