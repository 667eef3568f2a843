using System.Collections.Generic;

namespace Golib;

/// <summary>How one part of a value is compared and hashed.</summary>
internal enum Comparison { Bytes, Float32, Float64, String, Pointer, Reference, Interface, Composite }

/// <summary>The parts of a comparable type that <c>==</c> looks at, in Go's order: no padding and no blank field.</summary>
internal sealed class ComparisonPlan
{
    /// <summary>A part at an offset of the CLR's layout. A composite one is <see cref="Count"/> elements of <see cref="Size"/> bytes each.</summary>
    public sealed class Step(Comparison comparison, int offset, int size)
    {
        public readonly Comparison Comparison = comparison;
        public readonly int Offset = offset;
        public int Size = size;
        public nint Count;
        public ComparisonPlan? Element;
    }

    public readonly Step[] Steps;

    /// <summary>The comparison of the only step, if that covers the whole value.</summary>
    public readonly Comparison Whole;

    /// <summary>Whether the type itself is comparable. An interface in it may still hold a value that is not.</summary>
    public readonly bool IsComparable;

    public ComparisonPlan(GoType type)
    {
        IsComparable = type.IsComparable;
        var steps = new List<Step>();
        Add(type, 0, steps);
        Steps = steps.ToArray();
        Whole = Steps is [var only] && only.Size == type.ClrSize ? only.Comparison : Comparison.Composite;
    }

    private static void Add(GoType type, int offset, List<Step> steps)
    {
        if (type.Size == 0) return;
        int size = type.ClrSize;
        switch (type.Underlying)
        {
            case StructType record:
                for (int i = 0; i < record.Fields.Length; i++)
                {
                    if (record.Fields[i].Name.Name != "_") Add(record.Fields[i].Type, offset + record.ClrOffsets[i], steps);
                }
                break;
            case ArrayType { Element.Plan.Whole: not Comparison.Bytes } array:
                steps.Add(new(Comparison.Composite, offset, array.Element.ClrSize) { Count = array.Length, Element = array.Element.Plan });
                break;
            case { Kind: Kind.Complex64 or Kind.Complex128 }:
                var half = type.Kind == Kind.Complex64 ? Comparison.Float32 : Comparison.Float64;
                steps.Add(new(half, offset, size / 2));
                steps.Add(new(half, offset + size / 2, size / 2));
                break;
            default:
                var comparison = ComparisonOf(type.Kind);
                if (comparison == Comparison.Bytes && steps is [.., { Comparison: Comparison.Bytes } last] && last.Offset + last.Size == offset) last.Size += size;
                else steps.Add(new(comparison, offset, size));
                break;
        }
    }

    private static Comparison ComparisonOf(Kind kind) => kind switch
    {
        Kind.Float32 => Comparison.Float32,
        Kind.Float64 => Comparison.Float64,
        Kind.String => Comparison.String,
        Kind.Pointer or Kind.UnsafePointer => Comparison.Pointer,
        Kind.Chan => Comparison.Reference,
        Kind.Interface => Comparison.Interface,
        _ => Comparison.Bytes,
    };
}

/// <summary>The plan of <typeparamref name="T"/>, as constants for the JIT.</summary>
internal static class PlanOf<T>
{
    public static readonly ComparisonPlan Plan = TypeTable.Of(typeof(T)).Plan;
    public static readonly Comparison Whole = Plan.Whole;
}
