using System;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>Seeded hashes that agree with <see cref="Equality"/>, built on folding the 128-bit product of two words.</summary>
internal static class Hashing
{
    // Arbitrary odd numbers: the fractional bits of the golden ratio and of the square roots of 3 and 5.
    private const ulong Golden = 0x9e3779b97f4a7c15, Root3 = 0xbb67ae8584caa73b, Root5 = 0x3c6ef372fe94f82b;

    public static readonly ulong ProcessSeed = (ulong)Random.Shared.NextInt64();

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ulong Of<T>(ref T value, ulong seed)
    {
        if (!RuntimeHelpers.IsReferenceOrContainsReferences<T>())
        {
            if (Unsafe.SizeOf<T>() is 1 or 2 or 4 or 8 && PlanOf<T>.Whole == Comparison.Bytes) return OfWord(Scalars.Unsigned(value), seed);
        }
        else
        {
            if (Unsafe.SizeOf<T>() == 24 && PlanOf<T>.Whole == Comparison.String) return OfString(Unsafe.As<T, Str>(ref value), seed);
            if (Unsafe.SizeOf<T>() == 24 && PlanOf<T>.Whole == Comparison.Interface) return OfInterface(Unsafe.As<T, Any>(ref value), seed);
            if (Unsafe.SizeOf<T>() == 16 && PlanOf<T>.Whole == Comparison.Pointer) return OfPointer(Unsafe.As<T, RawPtr>(ref value), seed);
        }
        return ByPlan(PlanOf<T>.Plan, ref Unsafe.As<T, byte>(ref value), seed);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ulong OfString(Str text, ulong seed) => text.Len == 0 ? OfWord(0, seed) : OfBytes(ref text.Data.Ref, text.Len, seed);

    /// <summary>Panics if the dynamic type is not comparable.</summary>
    public static unsafe ulong OfInterface(Any value, ulong seed)
    {
        if (value.Tab == null) return OfWord(0, seed);
        seed += (ulong)value.Tab->TypeId * Root5;
        if (value.Tab->ComparesByData) return OfPointer(value.Data, seed);
        var type = value.Tab->Type;
        if (!type.Plan.IsComparable) Throw.Runtime($"hash of unhashable type {type}");
        Str room = default;
        return ByPlan(type.Plan, ref InterfaceData.Place(type.Packing, value.Data, ref room), seed);
    }

    public static ulong ByPlan(ComparisonPlan plan, ref byte value, ulong hash)
    {
        foreach (var step in plan.Steps)
        {
            ref byte part = ref Unsafe.Add(ref value, step.Offset);
            hash = step.Comparison switch
            {
                Comparison.Bytes => OfBytes(ref part, step.Size, hash),
                Comparison.Float32 => OfFloat(Unsafe.As<byte, float>(ref part), hash),
                Comparison.Float64 => OfFloat(Unsafe.As<byte, double>(ref part), hash),
                Comparison.String => OfString(Unsafe.As<byte, Str>(ref part), hash),
                Comparison.Pointer => OfPointer(Unsafe.As<byte, RawPtr>(ref part), hash),
                Comparison.Reference => OfPointer(new(Unsafe.As<byte, object?>(ref part), 0), hash),
                Comparison.Interface => OfInterface(Unsafe.As<byte, Any>(ref part), hash),
                _ => OfElements(step, ref part, hash),
            };
        }
        return hash;
    }

    /// <summary>Panics as Go does when a key that cannot be hashed is looked up in an empty map.</summary>
    public static void RequireHashable(ComparisonPlan plan, ref byte value)
    {
        foreach (var step in plan.Steps)
        {
            ref byte part = ref Unsafe.Add(ref value, step.Offset);
            for (nint i = 0; i < step.Count; i++) RequireHashable(step.Element!, ref Unsafe.Add(ref part, i * step.Size));
            if (step.Comparison != Comparison.Interface || Unsafe.As<byte, Any>(ref part) is not { Type: { } type, Data: var data }) continue;
            if (!type.Plan.IsComparable) throw RuntimeErrors.Plain($"hash of unhashable type: {type}");
            Str room = default;
            RequireHashable(type.Plan, ref InterfaceData.Place(type.Packing, data, ref room));
        }
    }

    /// <param name="length">At least 1.</param>
    private static ulong OfBytes(ref byte bytes, nint length, ulong seed)
    {
        ulong state = Fold(seed ^ Root5, Golden), low, high;
        if (length >= 8)
        {
            for (nint done = 0; done < length - 16; done += 16) state = Fold(Word(ref bytes, done) ^ state, Word(ref bytes, done + 8) ^ seed ^ Root3);
            (low, high) = (Word(ref bytes, Math.Max(length - 16, 0)), Word(ref bytes, length - 8));
        }
        else if (length >= 4)
        {
            (low, high) = (Unsafe.ReadUnaligned<uint>(ref bytes), Unsafe.ReadUnaligned<uint>(ref Unsafe.Add(ref bytes, length - 4)));
        }
        else
        {
            (low, high) = ((ulong)(bytes | Unsafe.Add(ref bytes, length >> 1) << 8), Unsafe.Add(ref bytes, length - 1));
        }
        return Fold(Fold(low ^ state, high ^ seed ^ Root3) ^ (ulong)length, Golden);
    }

    private static ulong OfElements(ComparisonPlan.Step step, ref byte elements, ulong hash)
    {
        for (nint i = 0; i < step.Count; i++) hash = ByPlan(step.Element!, ref Unsafe.Add(ref elements, i * step.Size), hash);
        return hash;
    }

    // The two zeros are equal. No NaN is equal to anything, so they are scattered.
    private static ulong OfFloat(double value, ulong seed) =>
        OfWord(double.IsNaN(value) ? (ulong)Random.Shared.NextInt64() : value == 0 ? 0 : BitConverter.DoubleToUInt64Bits(value), seed);

    // A number in an interface has no owner, and .NET takes its slow path for null.
    private static ulong OfPointer(RawPtr pointer, ulong seed) =>
        OfWord((ulong)pointer.Offset + (pointer.Owner is null ? 0 : (ulong)RuntimeHelpers.GetHashCode(pointer.Owner) << 32), seed);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ulong OfWord(ulong word, ulong seed) => Fold(Fold(word ^ seed ^ Root5, Golden), Root3);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ulong Word(ref byte bytes, nint offset) => Unsafe.ReadUnaligned<ulong>(ref Unsafe.Add(ref bytes, offset));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ulong Fold(ulong a, ulong b) => Wide.High(a, b) ^ (a * b);
}
