using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>Sees a value of a type parameter as its underlying type. Every test here is a constant to the JIT.</summary>
internal static class Scalars
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ulong Unsigned<T>(T x) =>
        Unsafe.SizeOf<T>() == 8 ? Unsafe.As<T, ulong>(ref x)
        : Unsafe.SizeOf<T>() == 4 ? Unsafe.As<T, uint>(ref x)
        : Unsafe.SizeOf<T>() == 2 ? Unsafe.As<T, ushort>(ref x)
        : Unsafe.As<T, byte>(ref x);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static long Signed<T>(T x) =>
        Unsafe.SizeOf<T>() == 8 ? Unsafe.As<T, long>(ref x)
        : Unsafe.SizeOf<T>() == 4 ? Unsafe.As<T, int>(ref x)
        : Unsafe.SizeOf<T>() == 2 ? Unsafe.As<T, short>(ref x)
        : Unsafe.As<T, sbyte>(ref x);

    /// <summary>Rounding the sum, product or quotient of two widened floats gives what single precision would.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static double Float<T>(T x) => Unsafe.SizeOf<T>() == 8 ? Unsafe.As<T, double>(ref x) : Unsafe.As<T, float>(ref x);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Complex128 Complex<T>(T x) => Unsafe.SizeOf<T>() == 16 ? Unsafe.As<T, Complex128>(ref x) : (Complex128)Unsafe.As<T, Complex64>(ref x);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Str Text<T>(T x) => Unsafe.As<T, Str>(ref x);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T From<T>(long x) =>
        Unsafe.SizeOf<T>() == 8 ? Builtin.Cast<long, T>(x)
        : Unsafe.SizeOf<T>() == 4 ? Builtin.Cast<int, T>((int)x)
        : Unsafe.SizeOf<T>() == 2 ? Builtin.Cast<short, T>((short)x)
        : Builtin.Cast<byte, T>((byte)x);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T From<T>(double x) => Unsafe.SizeOf<T>() == 8 ? Builtin.Cast<double, T>(x) : Builtin.Cast<float, T>((float)x);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T From<T>(Complex128 x) => Unsafe.SizeOf<T>() == 16 ? Builtin.Cast<Complex128, T>(x) : Builtin.Cast<Complex64, T>((Complex64)x);
}
