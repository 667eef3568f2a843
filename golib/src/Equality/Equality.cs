using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Golib;

public static partial class Builtin
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool Equal<T>(in T a, in T b) => Equality.Of(ref Unsafe.AsRef(in a), ref Unsafe.AsRef(in b));
}

/// <summary>Go's <c>==</c>.</summary>
internal static class Equality
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool Of<T>(ref T a, ref T b)
    {
        if (!RuntimeHelpers.IsReferenceOrContainsReferences<T>())
        {
            if (PlanOf<T>.Whole == Comparison.Bytes)
            {
                if (Unsafe.SizeOf<T>() is 1 or 2 or 4 or 8) return Scalars.Unsigned(a) == Scalars.Unsigned(b);
                return OfBytes(ref Unsafe.As<T, byte>(ref a), ref Unsafe.As<T, byte>(ref b), Unsafe.SizeOf<T>());
            }
            if (Unsafe.SizeOf<T>() == 8 && PlanOf<T>.Whole == Comparison.Float64) return Unsafe.As<T, double>(ref a) == Unsafe.As<T, double>(ref b);
        }
        else
        {
            if (Unsafe.SizeOf<T>() == 24 && PlanOf<T>.Whole == Comparison.String) return Unsafe.As<T, Str>(ref a) == Unsafe.As<T, Str>(ref b);
            if (Unsafe.SizeOf<T>() == 24 && PlanOf<T>.Whole == Comparison.Interface) return Unsafe.As<T, Any>(ref a) == Unsafe.As<T, Any>(ref b);
            if (Unsafe.SizeOf<T>() == 16 && PlanOf<T>.Whole == Comparison.Pointer) return Unsafe.As<T, RawPtr>(ref a) == Unsafe.As<T, RawPtr>(ref b);
        }
        return ByPlan(PlanOf<T>.Plan, ref Unsafe.As<T, byte>(ref a), ref Unsafe.As<T, byte>(ref b));
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool OfBytes(ref byte a, ref byte b, int length) =>
        MemoryMarshal.CreateReadOnlySpan(ref a, length).SequenceEqual(MemoryMarshal.CreateReadOnlySpan(ref b, length));

    /// <summary>Compares the data of two interface values of one dynamic type.</summary>
    public static bool OfData(GoType type, RawPtr a, RawPtr b)
    {
        var plan = type.Plan;
        if (!plan.IsComparable) Throw.Runtime($"comparing uncomparable type {type}");
        Str roomA = default, roomB = default;
        return ByPlan(plan, ref InterfaceData.Place(type.Packing, a, ref roomA), ref InterfaceData.Place(type.Packing, b, ref roomB));
    }

    public static bool ByPlan(ComparisonPlan plan, ref byte first, ref byte second)
    {
        foreach (var step in plan.Steps)
        {
            ref byte a = ref Unsafe.Add(ref first, step.Offset), b = ref Unsafe.Add(ref second, step.Offset);
            bool isEqual = step.Comparison switch
            {
                Comparison.Bytes => OfBytes(ref a, ref b, step.Size),
                Comparison.Float32 => Unsafe.As<byte, float>(ref a) == Unsafe.As<byte, float>(ref b),
                Comparison.Float64 => Unsafe.As<byte, double>(ref a) == Unsafe.As<byte, double>(ref b),
                Comparison.String => Unsafe.As<byte, Str>(ref a) == Unsafe.As<byte, Str>(ref b),
                Comparison.Pointer => Unsafe.As<byte, RawPtr>(ref a) == Unsafe.As<byte, RawPtr>(ref b),
                Comparison.Reference => Unsafe.As<byte, object?>(ref a) == Unsafe.As<byte, object?>(ref b),
                Comparison.Interface => Unsafe.As<byte, Any>(ref a) == Unsafe.As<byte, Any>(ref b),
                _ => OfElements(step, ref a, ref b),
            };
            if (!isEqual) return false;
        }
        return true;
    }

    private static bool OfElements(ComparisonPlan.Step step, ref byte a, ref byte b)
    {
        for (nint i = 0; i < step.Count; i++)
        {
            if (!ByPlan(step.Element!, ref Unsafe.Add(ref a, i * step.Size), ref Unsafe.Add(ref b, i * step.Size))) return false;
        }
        return true;
    }
}
