using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>What the standard library finds out about memory by comparing addresses or by counting in Go's layout.</summary>
public static class Aliasing
{
    public static bool Overlap<T>(Slice<T> a, Slice<T> b) =>
        a.Len > 0 && b.Len > 0 && a.Owner == b.Owner && a.Offset < b.OffsetOf(b.Len) && b.Offset < a.OffsetOf(a.Len) && TypeOf<T>.Type.Size > 0;

    public static bool Overlap(Slice<byte> a, Slice<byte> b) => Overlap<byte>(a, b);

    /// <summary>A comparable value with a copy of each string in it, outside interfaces.</summary>
    public static T CloneStrings<T>(T value)
    {
        CloneStrings(PlanOf<T>.Plan, ref Unsafe.As<T, byte>(ref value));
        return value;
    }

    private static void CloneStrings(ComparisonPlan plan, ref byte value)
    {
        foreach (var step in plan.Steps)
        {
            ref byte part = ref Unsafe.Add(ref value, step.Offset);
            for (nint i = 0; i < step.Count; i++) CloneStrings(step.Element!, ref Unsafe.Add(ref part, i * step.Size));
            if (step.Comparison == Comparison.String) Unsafe.As<byte, Str>(ref part) = Str.From(Unsafe.As<byte, Str>(ref part).Span);
        }
    }
}
