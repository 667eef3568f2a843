using System;
using System.Collections.Generic;
using System.Diagnostics;

namespace Golib;

/// <summary>The calling goroutine's stack as Go would show it, innermost frame first.</summary>
public static class CallStack
{
    /// <summary>The program counters of the Go frames, from the caller of package runtime on.</summary>
    public static Slice<Uintptr> Callers() => Counters(Capture());

    /// <summary>The text of <c>runtime.Stack</c>.</summary>
    public static Str Text(bool everyGoroutine) => Str.From(Traceback.Format(Capture(), everyGoroutine));

    /// <summary>Reports each goroutine's stack and profiler labels.</summary>
    public static void EachGoroutine(Action<Slice<Uintptr>, RawPtr> report)
    {
        foreach (var goroutine in Scheduler.All()) report(Counters(goroutine.Stack()), goroutine.Labels);
    }

    internal static Site[] Capture()
    {
        var sites = new List<Site>();
        int panics = Unwinding.InProgress?.Count ?? 0;
        bool repeats = false;
        foreach (var frame in new StackTrace(false).GetFrames())
        {
            if (Symbols.Of(frame) is { } site)
            {
                if (!repeats) sites.Add(site);
                repeats = false;
            }
            if (panics > 0 && frame.GetMethod() is { } method && method.IsDefined(typeof(DeferredAttribute), false)
                && Unwinding.InProgress![--panics] is { } panic)
            {
                repeats = panic.Trail!.AddTo(sites, panic);
            }
        }
        return WithBase(sites, Goroutine.Running, Goroutine.Running?.Innermost?.Caller);
    }

    /// <summary>The stack of a goroutine that is suspended.</summary>
    internal static Site[] Of(Goroutine goroutine) => WithBase([], goroutine, goroutine.Innermost);

    /// <summary>The stack of a panic that has unwound its whole goroutine.</summary>
    internal static Site[] Of(PanicState panic)
    {
        var sites = new List<Site>();
        panic.Trail!.AddTo(sites, panic);
        sites.RemoveAt(0);
        return WithBase(sites, Goroutine.Running, null);
    }

    // The twins that await a resumed one are on no thread's stack.
    static Site[] WithBase(List<Site> sites, Goroutine? goroutine, Frame? waiting)
    {
        for (; waiting != null; waiting = waiting.Caller)
        {
            if (Symbols.Of(waiting) is { } site) sites.Add(site);
        }
        if (goroutine is { IsMain: true }) sites.Add(Symbols.InRuntime("runtime.main"));
        sites.Add(Symbols.InRuntime("runtime.goexit"));
        return [.. sites];
    }

    static Slice<Uintptr> Counters(Site[] sites) => Builtin.SliceOf(Array.ConvertAll(sites, site => new Uintptr(site.Counter)));
}
