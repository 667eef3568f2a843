using System.Runtime.CompilerServices;

namespace Golib;

// The integer operations that C# defines otherwise: it throws on MinValue / -1, and takes a shift count modulo the width.
public static partial class Builtin
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Div(int a, int b) => b == -1 ? -a : a / b;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static long Div(long a, long b) => b == -1 ? -a : a / b;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static nint Div(nint a, nint b) => b == -1 ? -a : a / b;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Rem(int a, int b) => b == -1 ? 0 : a % b;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static long Rem(long a, long b) => b == -1 ? 0 : a % b;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static nint Rem(nint a, nint b) => b == -1 ? 0 : a % b;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Shl(int x, ulong count) => count < 32 ? x << (int)count : 0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Shr(int x, ulong count) => x >> (count < 32 ? (int)count : 31);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static uint Shl(uint x, ulong count) => count < 32 ? x << (int)count : 0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static uint Shr(uint x, ulong count) => count < 32 ? x >> (int)count : 0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static long Shl(long x, ulong count) => count < 64 ? x << (int)count : 0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static long Shr(long x, ulong count) => x >> (count < 64 ? (int)count : 63);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ulong Shl(ulong x, ulong count) => count < 64 ? x << (int)count : 0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ulong Shr(ulong x, ulong count) => count < 64 ? x >> (int)count : 0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static nint Shl(nint x, ulong count) => count < 64 ? x << (int)count : 0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static nint Shr(nint x, ulong count) => x >> (count < 64 ? (int)count : 63);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static nuint Shl(nuint x, ulong count) => count < 64 ? x << (int)count : 0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static nuint Shr(nuint x, ulong count) => count < 64 ? x >> (int)count : 0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ulong ShiftCount(long count)
    {
        if (count < 0) Throw.Runtime("negative shift amount");
        return (ulong)count;
    }
}
