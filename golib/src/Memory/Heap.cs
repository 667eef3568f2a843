using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Golib;

/// <summary>Allocates, copies and clears runs of elements.</summary>
internal static class Heap
{
    /// <summary>The most bytes that Go would try to allocate.</summary>
    public const long MostBytes = 1L << 48;

    private const int LargestArrayElement = ushort.MaxValue;

    /// <summary>Callers first see that it is a struct of one byte to the CLR, which spares compiling this for the rest.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool HasNoSize<T>() => SizeOf<T>.IsZero;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static RawPtr Allocate<T>(nint length)
    {
        if (length == 0 || (Unsafe.SizeOf<T>() == 1 && !typeof(T).IsPrimitive && HasNoSize<T>())) return Anchor.ZeroSize;
        if (Unsafe.SizeOf<T>() > LargestArrayElement || length > Array.MaxLength) return AllocateUnusual(typeof(T), length);
        return new(NewArray<T>((int)length), RawData.ArrayStart);
    }

    /// <summary>Allocates <paramref name="capacity"/> elements, of which the first <paramref name="length"/> are copies.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static RawPtr Reallocate<T>(RawPtr old, nint length, nint capacity)
    {
        var larger = Allocate<T>(capacity);
        Move<T>(larger, old, length);
        return larger;
    }

    public static byte[] UninitializedBytes(nint length) =>
        length <= Array.MaxLength ? GC.AllocateUninitializedArray<byte>((int)length) : throw TooLong();

    /// <summary>The two runs may overlap.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Move<T>(RawPtr target, RawPtr source, nint count)
    {
        if (count <= 0 || (Unsafe.SizeOf<T>() == 1 && !typeof(T).IsPrimitive && HasNoSize<T>())) return;
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>()) MoveReferences<T>(target, source, count);
        else MoveBytes(target, source, count * Unsafe.SizeOf<T>());
    }

    public static void Clear<T>(RawPtr target, nint count)
    {
        if (count > 0 && !(Unsafe.SizeOf<T>() == 1 && !typeof(T).IsPrimitive && HasNoSize<T>())) Run<T>(target, count).Clear();
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static Span<T> Run<T>(RawPtr start, nint count) => MemoryMarshal.CreateSpan(ref Unsafe.As<byte, T>(ref start.Ref), checked((int)count));

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void MoveReferences<T>(RawPtr target, RawPtr source, nint count) => Run<T>(source, count).CopyTo(Run<T>(target, count));

    // One copy of this serves all types, and keeps its locals out of its callers, for whom the JIT has only so many.
    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void MoveBytes(RawPtr target, RawPtr source, nint bytes)
    {
        ref byte to = ref target.Ref, from = ref source.Ref;
        if (bytes is >= 8 and <= 16) MoveEnds<long>(ref to, ref from, bytes);
        else if (bytes is >= 4 and < 8) MoveEnds<int>(ref to, ref from, bytes);
        else if (bytes is 2 or 3) MoveEnds<short>(ref to, ref from, bytes);
        else if (bytes == 1) to = from;
        else if (bytes <= int.MaxValue) Run<byte>(source, bytes).CopyTo(Run<byte>(target, bytes));
        else MoveGigabytes(ref to, ref from, bytes);
    }

    // The two ends cover the run, and both are read before either is written.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static void MoveEnds<T>(ref byte to, ref byte from, nint bytes)
    {
        nint last = bytes - Unsafe.SizeOf<T>();
        T head = Unsafe.ReadUnaligned<T>(ref from), tail = Unsafe.ReadUnaligned<T>(ref Unsafe.Add(ref from, last));
        Unsafe.WriteUnaligned(ref to, head);
        Unsafe.WriteUnaligned(ref Unsafe.Add(ref to, last), tail);
    }

    private static unsafe void MoveGigabytes(ref byte to, ref byte from, nint bytes)
    {
        fixed (byte* target = &to, source = &from) NativeMemory.Copy(source, target, (nuint)bytes);
    }

    // A method that names an array of a very large struct does not compile, so this one is kept apart.
    private static object NewArray<T>(int length) => new T[length];

    // The CLR has no array of very large elements, but a variable may be a Go array of them.
    private static RawPtr AllocateUnusual(Type element, nint length) =>
        length <= Array.MaxLength ? TypeTable.Intern(new ArrayType(TypeTable.Of(element), length)).Ops.New() : throw TooLong();

    private static Exception TooLong() => RuntimeErrors.Unsupported($"a slice or string of over {Array.MaxLength} elements");

    private static class SizeOf<T>
    {
        public static readonly bool IsZero = TypeOf<T>.Type.Size == 0;
    }
}
