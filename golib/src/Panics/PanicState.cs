using System;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;

namespace Golib;

/// <summary>A panic, or a <c>Goexit</c>, from its start until it is recovered or ends its goroutine.</summary>
public sealed class PanicState
{
    internal readonly Any Value;
    internal bool IsGoexit, IsRecovered;
    /// <summary>The panic whose deferred call this one escaped from.</summary>
    internal PanicState? Replaced;
    /// <summary>The frames that it has unwound.</summary>
    internal Trail? Trail;
    /// <summary>The functions of Go's runtime that stand between <c>panic</c> and the code at fault.</summary>
    internal string[] Raisers = [];
    internal string Signal = "";
    /// <summary>The exception of C# code that it stands for.</summary>
    internal Exception? Foreign;

    internal PanicState(Any value) => Value = value;

    /// <summary>The panic that an exception carries. In a converted program any other exception is a fault of gosharp or the machine, and is fatal.</summary>
    internal static PanicState Of(Exception caught)
    {
        if (caught is TypeInitializationException { InnerException: { } inner }) caught = inner;
        var panic = (caught as PanicException)?.State ?? RuntimeErrors.ForFault(caught) ?? PanicException.ForHost(caught) ?? throw Crash.Foreign(caught);
        panic.Trail = new Trail(panic.Trail, caught);
        return panic;
    }

    /// <summary>Goes on unwinding.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    internal void Throw()
    {
        if (Foreign != null) ExceptionDispatchInfo.Throw(Foreign);
        throw new PanicException(this);
    }

    internal void Replace(PanicState earlier)
    {
        var oldest = this;
        while (oldest.Replaced != null) oldest = oldest.Replaced;
        oldest.Replaced = earlier;
        Trail!.Interrupt(earlier);
    }

    /// <summary>What goes on once this is recovered: a <c>Goexit</c> cannot be stopped.</summary>
    internal PanicState? PendingGoexit()
    {
        var earlier = Replaced;
        while (earlier is { IsGoexit: false }) earlier = earlier.Replaced;
        return earlier;
    }
}
