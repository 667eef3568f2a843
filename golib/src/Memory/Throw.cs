using System;
using System.Diagnostics.CodeAnalysis;

namespace Golib;

/// <summary>The panics of failed checks, kept out of line so that the checks stay small.</summary>
internal static class Throw
{
    /// <summary>Set when a bound of the slice expression that is about to panic only looks negative.</summary>
    [ThreadStatic] internal static bool BoundIsUnsigned;

    [DoesNotReturn]
    public static void NilDereference() => throw new NullReferenceException();

    [DoesNotReturn]
    public static void Runtime(string message) => throw RuntimeErrors.Runtime(message);

    [DoesNotReturn]
    public static void Index(nint index, nint length) => throw IndexError(index, length);

    [DoesNotReturn]
    public static void Index(ulong index, nint length) => throw IndexError(index, length);

    [DoesNotReturn]
    public static void Substring(nint low, nint high, nint length) => throw SliceError(Exact(low), Exact(high), length, "length");

    [DoesNotReturn]
    public static void Slice(nint low, nint high, nint capacity) => throw SliceError(Exact(low), Exact(high), capacity, "capacity");

    [DoesNotReturn]
    public static void Slice(nint low, nint high, nint max, nint capacity) => throw SliceError(Exact(low), Exact(high), Exact(max), capacity, "capacity");

    [DoesNotReturn]
    public static void ArrayMax(nint max, nint length) => throw SliceError(0, 0, Exact(max), length, "length");

    [DoesNotReturn]
    public static void ShortSlice(nint length, nint wanted) =>
        throw RuntimeErrors.Runtime($"cannot convert slice with length {length} to array or pointer to array with length {wanted}");

    private static Exception IndexError(Int128 index, nint length) =>
        RuntimeErrors.Runtime(index < 0 ? $"index out of range [{index}]" : $"index out of range [{index}] with length {length}");

    private static Exception SliceError(Int128 low, Int128 high, nint limit, string limitName) => BoundsError(
        high < 0 ? $"[:{high}]"
        : high > limit ? $"[:{high}] with {limitName} {limit}"
        : low < 0 ? $"[{low}:]"
        : $"[{low}:{high}]");

    private static Exception SliceError(Int128 low, Int128 high, Int128 max, nint limit, string limitName) => BoundsError(
        max < 0 ? $"[::{max}]"
        : max > limit ? $"[::{max}] with {limitName} {limit}"
        : high < 0 ? $"[:{high}:]"
        : high > max ? $"[:{high}:{max}]"
        : low < 0 ? $"[{low}::]"
        : $"[{low}:{high}:]");

    private static Int128 Exact(nint bound) => BoundIsUnsigned ? (Int128)(ulong)bound : bound;

    private static Exception BoundsError(string bounds)
    {
        BoundIsUnsigned = false;
        return RuntimeErrors.Runtime("slice bounds out of range " + bounds);
    }
}
