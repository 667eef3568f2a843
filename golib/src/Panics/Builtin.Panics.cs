using System;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>Marks a function that calls <c>recover</c>, or that stands for one.</summary>
[AttributeUsage(AttributeTargets.Method)]
public sealed class RecoversAttribute : Attribute;

public static partial class Builtin
{
    public static Exception Panic(Any value) =>
        new PanicException(new PanicState(value.IsNil && Godebug.Get("panicnil") != "1" ? RuntimeErrors.NilPanic() : value));

    /// <summary>The panic that the calling function may recover. There is one only if it was called as a deferred function.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static PanicState? Claim() => Unwinding.IsAnywhere ? Unwinding.Claim() : null;

    public static Any Recover(PanicState? panic)
    {
        if (panic == null || panic.IsRecovered) return default;
        panic.IsRecovered = true;
        return panic.Value;
    }

    /// <summary>Ends a path that Go's rules prove is never taken, where C#'s do not.</summary>
    public static Exception Unreachable() => new System.Diagnostics.UnreachableException();
}
