using System;
using System.Runtime.Intrinsics.X86;

namespace Golib;

/// <summary>The functions of package math that are instructions or assembly on amd64.</summary>
public static class Floats
{
    private const double Log2E = 1.4426950408889634, LargestExponent = 7.09782712893384e+02;

    // ln 2 in two parts, so that a whole multiple of the first is exact.
    private const double Ln2High = 0.69314718055966295651160180568695068359375, Ln2Low = 0.28235290563031577122588448175013436025525412068e-12;

    private static ReadOnlySpan<double> InverseFactorials => [1.0 / 40320, 1.0 / 5040, 1.0 / 720, 1.0 / 120, 1.0 / 24, 1.0 / 6, 1.0 / 2, 1.0];

    public static ulong ToBits(double x) => BitConverter.DoubleToUInt64Bits(x);

    public static uint ToBits(float x) => BitConverter.SingleToUInt32Bits(x);

    public static double FromBits(ulong bits) => BitConverter.UInt64BitsToDouble(bits);

    public static float FromBits(uint bits) => BitConverter.UInt32BitsToSingle(bits);

    public static double Abs(double x) => Math.Abs(x);

    public static double Sqrt(double x) => Math.Sqrt(x);

    public static double Floor(double x) => Math.Floor(x);

    public static double Ceiling(double x) => Math.Ceiling(x);

    public static double Truncate(double x) => Math.Truncate(x);

    public static double RoundToEven(double x) => Math.Round(x);

    public static double FusedMultiplyAdd(double x, double y, double z) => Math.FusedMultiplyAdd(x, y, z);

    /// <summary>Shibata's method, which Go uses on amd64. Its last bit often differs from that of Go's portable code, and programs print it.</summary>
    public static double Exp(double x)
    {
        if (double.IsNaN(x)) return x;
        if (Math.Abs(x) > 2 * LargestExponent || x > LargestExponent) return x > 0 ? double.PositiveInfinity : 0;
        double twos = Math.Round(x * Log2E);
        double sixteenth = MultiplyAdd(-twos, Ln2Low, MultiplyAdd(-twos, Ln2High, x)) / 16;
        double series = 0;
        foreach (double coefficient in InverseFactorials) series = MultiplyAdd(series, sixteenth, coefficient);
        // This is e^r - 1, and each step doubles r.
        double excess = series * sixteenth;
        for (int i = 0; i < 3; i++) excess *= excess + 2;
        double fraction = MultiplyAdd(excess, excess + 2, 1);
        return twos >= 1024 ? double.PositiveInfinity : Math.ScaleB(fraction, (int)twos);
    }

    private static double MultiplyAdd(double x, double y, double z) => Fma.IsSupported ? Math.FusedMultiplyAdd(x, y, z) : x * y + z;
}
