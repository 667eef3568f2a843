using System;
using System.Runtime.InteropServices;

namespace Golib;

/// <summary>The process's arguments and environment, as bytes: the CLR's own copies have lost what is not UTF-8.</summary>
public static unsafe class Process
{
    /// <summary>Those of <c>Main</c>, which only a converted program tells.</summary>
    [System.Diagnostics.CodeAnalysis.AllowNull]
    internal static string[] ManagedArguments { get => field ??= Environment.GetCommandLineArgs()[1..]; set; }

    public static Slice<Str> Arguments()
    {
        var arguments = new Str[ManagedArguments.Length + 1];
        if (Kernel.ReadFile("/proc/self/cmdline"u8) is not { Length: > 0 } line) return FromHost(arguments);
        // Counted from the end, since a host such as `dotnet` has arguments of its own after the first.
        var rest = line.AsSpan(0, line.Length - 1);
        for (int i = arguments.Length - 1; i > 0; i--)
        {
            int separator = rest.LastIndexOf((byte)0);
            if (separator < 0) return FromHost(arguments);
            arguments[i] = Str.From(rest[(separator + 1)..]);
            rest = rest[..separator];
        }
        int end = rest.IndexOf((byte)0);
        arguments[0] = Str.From(end < 0 ? rest : rest[..end]);
        return Builtin.SliceOf(arguments);
    }

    public static Slice<Str> Variables()
    {
        byte** entries = *(byte***)Libc.Export("environ");
        int count = 0;
        // What follows this entry is the launcher's, for .NET alone.
        while (entries[count] != null && !Text(entries[count]).SequenceEqual("GOSHARP_LAUNCHER="u8)) count++;
        var variables = new Str[count];
        for (int i = 0; i < count; i++) variables[i] = Str.From(Text(entries[i]));
        return Builtin.SliceOf(variables);
    }

    /// <summary>Ends the process, and waits for no goroutine. By way of the C library, so that the CLR removes its debugger's pipes.</summary>
    public static void Exit(nint code)
    {
        lock (typeof(Process)) Libc.Invoke(Libc.Export("exit"), code);
    }

    static ReadOnlySpan<byte> Text(byte* start) => MemoryMarshal.CreateReadOnlySpanFromNullTerminated(start);

    static Slice<Str> FromHost(Str[] arguments)
    {
        arguments[0] = Str.From(Environment.ProcessPath ?? "");
        for (int i = 1; i < arguments.Length; i++) arguments[i] = Str.From(ManagedArguments[i - 1]);
        return Builtin.SliceOf(arguments);
    }
}
