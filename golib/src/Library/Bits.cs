using System.Buffers.Binary;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics.X86;

namespace Golib;

/// <summary>The functions of math/bits that Go's compiler turns into single instructions.</summary>
public static class Bits
{
    public static nint Length(ulong x) => 64 - BitOperations.LeadingZeroCount(x);

    public static nint Length(uint x) => 32 - BitOperations.LeadingZeroCount(x);

    public static nint TrailingZeros(ulong x) => BitOperations.TrailingZeroCount(x);

    public static nint TrailingZeros(uint x) => BitOperations.TrailingZeroCount(x);

    public static nint OnesCount(ulong x) => BitOperations.PopCount(x);

    public static nint OnesCount(uint x) => BitOperations.PopCount(x);

    public static ulong RotateLeft(ulong x, nint count) => BitOperations.RotateLeft(x, (int)count);

    public static uint RotateLeft(uint x, nint count) => BitOperations.RotateLeft(x, (int)count);

    public static ulong ReverseBytes(ulong x) => BinaryPrimitives.ReverseEndianness(x);

    public static uint ReverseBytes(uint x) => BinaryPrimitives.ReverseEndianness(x);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static (ulong High, ulong Low) Multiply(ulong x, ulong y) => (Wide.High(x, y), x * y);

    /// <summary>The divisor is above the high word.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static (ulong Quotient, ulong Remainder) Divide(ulong high, ulong low, ulong divisor)
    {
#pragma warning disable SYSLIB5004 // The instruction has no other way in.
        return X86Base.X64.DivRem(low, high, divisor);
#pragma warning restore SYSLIB5004
    }
}
