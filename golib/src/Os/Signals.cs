using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Threading;

namespace Golib;

/// <summary>What <c>os/signal</c> stands on. Managed code cannot run in a handler, so the CLR catches signals and reports them later.</summary>
public static unsafe class Signals
{
    internal const int Abort = 6;
    const int Quit = 3, Pipe = 13, Count = 65, Default = 0, Ignored = 1;

    // Those that a Go program survives unless it asks for them, and that would end any other.
    const ulong Harmless = 1ul << 10 | 1ul << 12 | 1ul << Pipe | 1ul << 14 | 1ul << 24 | 1ul << 25 | 1ul << 26 | 1ul << 27 | 1ul << 29 | 1ul << 30;
    // Those that cannot be caught, and those that the CLR and the C library need: faults, and 32 to 34.
    const ulong Reserved = 1ul << 4 | 1ul << 7 | 1ul << 8 | 1ul << 9 | 1ul << 11 | 1ul << 19 | 7ul << 32;

    sealed class Disposition
    {
        public IDisposable? Registration;
        public bool IsIgnored, WasIgnoredAtStart;
        /// <summary>The <c>struct sigaction</c> to go back to when it is no longer ignored.</summary>
        public byte[]? BeforeIgnore;
    }

    static readonly Disposition?[] dispositions = new Disposition[Count];
    static readonly Queue<uint> pending = new();
    static bool isIdle = true;

    public static void Enable(uint signal) => Change(signal, state =>
    {
        // The CLR leaves an ignored signal alone.
        if (state.BeforeIgnore != null) SetAction(signal, state.BeforeIgnore, null);
        if (Handler(signal) == Ignored) SetHandler(signal, IsHarmless(signal) ? DoNothing : Default);
        (state.BeforeIgnore, state.IsIgnored) = (null, false);
        state.Registration ??= PosixSignalRegistration.Create((PosixSignal)signal, context =>
        {
            // The report may come after a Disable. The signal then has its usual effect, or it would be lost.
            lock (dispositions)
            {
                context.Cancel = state.Registration != null || state.BeforeIgnore != null;
                if (state.Registration != null) Post(signal);
            }
        });
    });

    public static void Disable(uint signal) => Change(signal, state =>
    {
        Unregister(state);
        if (state.WasIgnoredAtStart) Suppress(signal, state);
    });

    public static void Ignore(uint signal) => Change(signal, state =>
    {
        Unregister(state);
        state.IsIgnored = true;
        Suppress(signal, state);
    });

    public static bool IsIgnored(uint signal) => dispositions[signal]?.IsIgnored ?? Handler(signal) == Ignored;

    /// <summary>Blocks until a signal comes. The caller stays active, since a signal may come at any time.</summary>
    public static uint Receive()
    {
        lock (pending)
        {
            while (pending.Count == 0)
            {
                isIdle = true;
                Monitor.PulseAll(pending);
                Scheduler.CountExternal(1);
                Monitor.Wait(pending);
                Scheduler.CountExternal(-1);
            }
            return pending.Dequeue();
        }
    }

    /// <summary>Returns once every signal that was posted has been passed on.</summary>
    public static void AwaitIdle()
    {
        lock (pending)
        {
            while (!isIdle) Monitor.Wait(pending);
        }
    }

    /// <summary>A write to standard output or error met a closed pipe. A library leaves its host alive, and gets the error.</summary>
    public static void BrokenPipe()
    {
        if (!Library.IsHosted && dispositions[Pipe] is not ({ IsIgnored: true } or { Registration: not null })) Die(Pipe);
    }

    internal static void SetDefaults()
    {
        for (uint signal = 1; signal < 32; signal++)
        {
            if (IsHarmless(signal)) SetHandler(signal, DoNothing);
        }
    }

    /// <summary>
    /// Has the first thread, which is otherwise idle, take one SIGQUIT: the kernel offers it a signal before any other.
    /// So every program can print its stacks, with no handler to set up.
    /// </summary>
    internal static void AwaitQuit()
    {
        if (!Kernel.AwaitSignal(Quit)) return;
        if (dispositions[Quit] is { Registration: not null }) Post(Quit);
        else if (!IsIgnored(Quit)) Crash.Interrupted("SIGQUIT: quit\n"u8);
    }

    internal static void Die(int signal)
    {
        SetHandler((uint)signal, Default);
        Kernel.Raise(signal);
    }

    // A handler that is safe and has no effect. Unlike an ignored signal, a handled one is reset for a child process.
    static nint DoNothing => Libc.Export("getpid");

    static bool IsHarmless(uint signal) => signal < 32 && (Harmless >> (int)signal & 1) != 0;

    static void Change(uint signal, Action<Disposition> change)
    {
        if (signal is 0 or >= Count || (signal < 64 && (Reserved >> (int)signal & 1) != 0)) return;
        lock (dispositions) change(dispositions[signal] ??= new Disposition { IsIgnored = IsIgnored(signal), WasIgnoredAtStart = IsIgnored(signal) });
    }

    static void Unregister(Disposition state)
    {
        state.Registration?.Dispose();
        state.Registration = null;
    }

    static void Suppress(uint signal, Disposition state)
    {
        if (state.BeforeIgnore == null) SetAction(signal, null, state.BeforeIgnore = NewAction());
        SetHandler(signal, Ignored);
    }

    static void Post(uint signal)
    {
        lock (pending)
        {
            if (!pending.Contains(signal)) pending.Enqueue(signal);
            isIdle = false;
            Monitor.PulseAll(pending);
        }
    }

    static byte[] NewAction() => new byte[152];

    static nint Handler(uint signal)
    {
        var action = NewAction();
        SetAction(signal, null, action);
        return (nint)BitConverter.ToInt64(action);
    }

    static void SetHandler(uint signal, nint handler) => Libc.Invoke(Libc.Export("signal"), (nint)signal, handler);

    static void SetAction(uint signal, byte[]? next, byte[]? former)
    {
        fixed (byte* set = next, get = former) Libc.Invoke(Libc.Export("sigaction"), (nint)signal, (nint)set, (nint)get);
    }
}
