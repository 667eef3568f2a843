using System.Runtime.CompilerServices;

namespace Golib;

// Floats to integers as amd64 does it: what does not fit becomes the least integer. C# would saturate.
public static partial class Builtin
{
    private const double TwoTo63 = 9223372036854775808.0, TwoTo31 = 2147483648.0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static long ToInt64(double x) => double.Abs(x) < TwoTo63 ? double.ConvertToIntegerNative<long>(x) : long.MinValue;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int ToInt32(double x) => double.Abs(x) < TwoTo31 ? double.ConvertToIntegerNative<int>(x) : int.MinValue;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ulong ToUInt64(double x) => (ulong)(x < TwoTo63 ? ToInt64(x) : ToInt64(x - TwoTo63) | long.MinValue);
}
