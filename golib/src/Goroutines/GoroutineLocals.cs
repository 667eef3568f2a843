namespace Golib;

/// <summary>The values that Go's library keeps in the calling goroutine.</summary>
public static class GoroutineLocals
{
    public static RawPtr Labels() => Goroutine.Current.Labels;

    public static void SetLabels(RawPtr labels) => Goroutine.Current.Labels = labels;

    public static byte FipsIndicator() => Goroutine.Current.FipsIndicator;

    public static void SetFipsIndicator(byte indicator) => Goroutine.Current.FipsIndicator = indicator;

    public static bool BypassesFips() => Goroutine.Current.BypassesFips;

    public static void SetBypassesFips(bool bypasses) => Goroutine.Current.BypassesFips = bypasses;
}
