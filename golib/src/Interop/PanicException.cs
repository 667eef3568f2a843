using System;
using System.Collections.Generic;
using System.Text;
using Golib.Interop;

namespace Golib;

/// <summary>A panic. It carries one from a frame that defers to the next, and out to a C# caller.</summary>
public sealed class PanicException : Exception
{
    internal readonly PanicState State;

    internal PanicException(PanicState state) => State = state;

    private PanicException(PanicState state, Exception fault) : base(null, fault) => State = state;

    /// <summary>What <c>recover</c> would give.</summary>
    public Any Value => State.Value;

    /// <summary>The first lines of Go's report, as in <c>panic: boom</c>.</summary>
    public override string Message
    {
        get
        {
            if (State.IsGoexit) return "runtime.Goexit";
            var text = new Printer();
            Crash.Describe(State, text);
            return Encoding.UTF8.GetString(text.Bytes).TrimEnd('\n');
        }
    }

    /// <summary>The Go functions that it has unwound, innermost first, with their files and lines.</summary>
    public string GoStack
    {
        get
        {
            var sites = new List<Site>();
            new Trail(State.Trail, InnerException ?? this).AddTo(sites, State);
            var text = new StringBuilder();
            Traceback.AddFrames(text, [.. sites[1..]]);
            return text.ToString();
        }
    }

    /// <summary><see cref="GoStack"/>, and then the CLR's frames.</summary>
    public override string StackTrace => GoStack + base.StackTrace;

    /// <summary>
    /// The panic that an exception stands for, or null. A nil dereference and a division by zero can leave Go code as the CLR's own
    /// exceptions, and a panic in a package's initialiser arrives inside a <see cref="TypeInitializationException"/>.
    /// </summary>
    public static PanicException? From(Exception caught)
    {
        while (caught is TypeInitializationException { InnerException: { } inner }) caught = inner;
        if (caught is PanicException panic) return panic;
        var thrower = caught.TargetSite;
        bool isGos = thrower?.DeclaringType?.Namespace == Linker.Namespace || thrower?.Module == typeof(PanicException).Module;
        return isGos && RuntimeErrors.ForFault(caught) is { } state ? new(state, caught) : null;
    }

    /// <summary>The panic that Go code sees when C# code that it called throws. Null in a converted program, which calls none.</summary>
    internal static PanicState? ForHost(Exception thrown) =>
        Library.IsHosted ? new(Values.Pack(thrown)) { Foreign = thrown, Signal = $"[{thrown}]\n" } : null;
}
