using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;

namespace Golib;

/// <summary>Marks the method that makes a deferred call. A stack walk puts the frames that a panic has unwound behind its frame.</summary>
[AttributeUsage(AttributeTargets.Method)]
public sealed class DeferredAttribute : Attribute;

/// <summary>What a deferred call can know of the panic that made it.</summary>
static class Unwinding
{
    /// <summary>Stands for a callee that is known to call <c>recover</c>.</summary>
    public static readonly object Recovering = new();

    /// <summary>
    /// The panic of each <see cref="DeferredAttribute"/> frame on this thread's stack, outermost first, or null for one that has none.
    /// Frames outside the first panic may be missing.
    /// </summary>
    [ThreadStatic] public static List<PanicState?>? InProgress;

    // The panic that the next function to claim one may recover.
    [ThreadStatic] static PanicState? offered;

    /// <summary>Whether a panic is making a deferred call on any thread. It is cheaper to read than a thread's own state.</summary>
    public static bool IsAnywhere => Counter.Calls != 0;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static PanicState? Claim()
    {
        var panic = offered;
        offered = null;
        return panic;
    }

    /// <param name="callee">Null, <see cref="Recovering"/>, or a delegate that may have the mark of one that recovers.</param>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Enter(PanicState? panic, object? callee)
    {
        if (panic != null) Interlocked.Increment(ref Counter.Calls);
        (InProgress ??= []).Add(panic);
        offered = panic is { IsGoexit: false } && (callee == Recovering || (callee is Delegate function && Recovers(function))) ? panic : null;
    }

    /// <summary>Gives the panic that goes on after the call.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static PanicState? Leave(PanicState? panic)
    {
        if (InProgress![^1] != null) Interlocked.Decrement(ref Counter.Calls);
        InProgress.RemoveAt(InProgress.Count - 1);
        offered = null;
        return panic is { IsRecovered: true } ? panic.PendingGoexit() : panic;
    }

    static bool Recovers(Delegate callee) =>
        callee.Target is CallStubs.Closure made ? made.Wrapped == null || Recovers(made.Wrapped) : callee.Method.IsDefined(typeof(RecoversAttribute), false);

    // Apart, so that reading it runs no initialiser.
    static class Counter
    {
        public static int Calls;
    }
}
