using System.Text;

namespace Golib;

/// <summary>Writes stacks in the form of Go's tracebacks. Arguments are not known, and show as <c>(...)</c>.</summary>
static class Traceback
{
    const int FramesAtEachEnd = 50;

    /// <summary>The calling goroutine with the given stack, and if asked all the others.</summary>
    public static string Format(Site[] stack, bool everyGoroutine)
    {
        var text = new StringBuilder();
        var caller = Goroutine.Running;
        if (caller != null) Add(text, caller, stack);
        if (!everyGoroutine) return text.ToString();
        foreach (var other in Scheduler.All())
        {
            if (other == caller) continue;
            if (text.Length > 0) text.Append('\n');
            Add(text, other, other.Stack());
        }
        return text.ToString();
    }

    static void Add(StringBuilder text, Goroutine goroutine, Site[] stack)
    {
        text.Append($"goroutine {goroutine.Id} [{goroutine.Reason ?? "running"}");
        if (goroutine.ThreadLocks > 0) text.Append(", locked to thread");
        if (goroutine.Bubble is { } bubble) text.Append($", synctest bubble {bubble.Id}");
        text.Append("]:\n");
        AddFrames(text, stack);
    }

    public static void AddFrames(StringBuilder text, Site[] stack)
    {
        var shown = System.Array.FindAll(stack, site => site.Function.Name is "runtime.gopanic" or "runtime.Goexit" || !site.Function.IsInRuntime);
        for (int i = 0; i < shown.Length; i++)
        {
            int elided = shown.Length - 2 * FramesAtEachEnd;
            if (i == FramesAtEachEnd && elided > 0)
            {
                text.Append($"...{elided} frames elided...\n");
                i += elided;
            }
            var (function, file, line, _) = shown[i];
            text.Append($"{(function.Name == "runtime.gopanic" ? "panic" : function.Name)}(...)\n\t{file}:{line}\n");
        }
    }
}
