using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics.X86;

namespace Golib;

internal static class Wide
{
    /// <summary>The upper half of a 128-bit product. <c>Math.BigMul</c> alone would pass the lower half through memory.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ulong High(ulong a, ulong b) => Bmi2.X64.IsSupported ? Bmi2.X64.MultiplyNoFlags(a, b) : Math.BigMul(a, b, out _);
}
