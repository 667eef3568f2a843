using System;
using System.Collections.Generic;
using System.Text;
using System.Threading;

namespace Golib;

/// <summary>Ends the process as Go does: a report on standard error, and exit code 2.</summary>
public static unsafe class Crash
{
    static readonly object gate = new();
    static nint copyTo = -1;
    static string? traceback;

    /// <summary>Go's <c>throw</c> and <c>fatal</c>.</summary>
    public static void Throw(Str message) => Fatal(message.ToString());

    public static void Goexit() => throw new PanicException(new PanicState(default) { IsGoexit = true });

    /// <summary>Sets a further file for the report, or none for -1, and gives the former one.</summary>
    public static Uintptr SetOutput(Uintptr file) => new((nuint)Interlocked.Exchange(ref copyTo, (nint)file.v));

    public static void SetTraceback(Str level) => traceback = level.ToString();

    /// <summary>Does not return. It has a result so that a caller can tell the compiler so, with <c>throw</c>.</summary>
    internal static Exception Fatal(string message, bool everyGoroutine = false) =>
        Report(Encoding.UTF8.GetBytes($"fatal error: {message.Replace("\n", "\n\t")}\n"), CallStack.Capture(), everyGoroutine);

    internal static void Interrupted(ReadOnlySpan<byte> headline) => Report(headline, [], everyGoroutine: true);

    internal static Exception Foreign(Exception caught) =>
        Fatal(caught is OutOfMemoryException ? "runtime: out of memory" : $"gosharp: {caught}");

    /// <summary>Deals with a panic that reached the start of its goroutine.</summary>
    internal static void UnlessGoexit(PanicState panic)
    {
        if (panic.IsGoexit) return;
        var text = new Printer();
        try
        {
            Describe(panic, text);
        }
        catch (Exception nested)
        {
            var value = PanicState.Of(nested).Value;
            throw Fatal("panic while printing panic value: " + (value.Is<Str>() ? value.TryAssert<Str>().Item1.ToString() : $"type {value.Type}"));
        }
        text.Add(panic.Signal);
        Report(text.Bytes, CallStack.Of(panic), everyGoroutine: false);
    }

    internal static void Describe(PanicState latest, Printer text)
    {
        var panics = new List<PanicState>();
        for (var panic = latest; panic != null; panic = panic.Replaced)
        {
            if (!panic.IsGoexit) panics.Add(panic);
        }
        var toText = (delegate*<Any, Any>)Linker.Find("runtime.printablePanic");
        for (int i = panics.Count - 1; i >= 0; i--)
        {
            var panic = panics[i];
            text.Add(text.Bytes.IsEmpty ? "panic: " : "\tpanic: ");
            text.AddPanicValue(toText(panic.Value));
            bool isRepeated = false;
            for (; i > 0 && IsSame(panics[i - 1].Value, panic.Value); i--) isRepeated = true;
            text.Add(!panic.IsRecovered ? "\n" : isRepeated ? " [recovered, repanicked]\n" : " [recovered]\n");
        }
    }

    // The same interface value, word for word: comparing the contents could panic.
    static bool IsSame(Any a, Any b) => a.Type == b.Type && a.Data == b.Data;

    static Exception Report(ReadOnlySpan<byte> headline, Site[] stack, bool everyGoroutine)
    {
        // Never released: a second crash waits here for the end of the process.
        Monitor.Enter(gate);
        Write(headline);
        string level = traceback ?? Environment.GetEnvironmentVariable("GOTRACEBACK") ?? "single";
        if (level is not ("none" or "0"))
        {
            bool all = everyGoroutine || level is not ("single" or "");
            if (Traceback.Format(stack, all) is { Length: > 0 } stacks) Write(Encoding.UTF8.GetBytes("\n" + stacks));
        }
        if (level == "crash") Signals.Die(Signals.Abort);
        Process.Exit(2);
        return Builtin.Unreachable();
    }

    static void Write(ReadOnlySpan<byte> text)
    {
        Kernel.Write(Kernel.StandardError, text);
        if (copyTo >= 0) Kernel.Write(copyTo, text);
    }
}
