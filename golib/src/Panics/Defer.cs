using System;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>One deferred call that its function makes itself, between <see cref="Begin()"/> and <see cref="End"/>.</summary>
/// <remarks>Every member is inlined, so that the fields are plain locals.</remarks>
public struct Defer
{
    PanicState? panic;
    bool isEntered;

    /// <summary>Takes a panic of the code before the call, or of the call.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Catch(Exception caught) => panic = Replacing(panic, caught);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Begin() => Begin(null);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Begin(Delegate? callee)
    {
        if (isEntered = panic != null || Unwinding.IsAnywhere) Unwinding.Enter(panic, callee);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void BeginRecovering()
    {
        if (isEntered = panic != null || Unwinding.IsAnywhere) Unwinding.Enter(panic, Unwinding.Recovering);
    }

    /// <summary>Throws any panic that is left.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public readonly void End() => (isEntered ? Unwinding.Leave(panic) : panic)?.Throw();

    static PanicState Replacing(PanicState? earlier, Exception caught)
    {
        var next = PanicState.Of(caught);
        if (earlier == null) return next;
        next.Replace(earlier);
        next.Trail!.DropOwner();
        return next;
    }
}
