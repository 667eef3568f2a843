using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>Package unsafe.</summary>
public static partial class Pointers
{
    /// <summary>Moves a pointer by a distance in Go's layout.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static RawPtr Add(RawPtr pointer, nint distance) =>
        pointer.Owner is null || pointer.Owner.GetType() == typeof(byte[]) ? pointer.Add(distance) : LayoutMap.Add(pointer, distance);

    /// <summary><c>(*T)(pointer)</c>, where the pointer is the result of arithmetic and may mean a struct's first field.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Ptr<T> Settle<T>(RawPtr pointer) =>
        (pointer.Owner is null || pointer.Owner.GetType() == typeof(byte[]) ? pointer : LayoutMap.Settle(pointer, TypeOf<T>.Type)).As<T>();

    public static Slice<T> Slice<T>(Ptr<T> first, nint length)
    {
        if (NeedsCheck(first.Raw, length)) CheckLength("Slice", first.Raw, length, TypeOf<T>.Type.Size);
        return new(first.Owner, first.Offset, length, length);
    }

    public static Str String(Ptr<byte> first, nint length)
    {
        if (NeedsCheck(first.Raw, length)) CheckLength("String", first.Raw, length, 1);
        return new(first.Owner, first.Offset, length);
    }

    public static Ptr<T> SliceData<T>(Slice<T> slice) => new(slice.Owner, slice.Offset);

    public static Ptr<byte> StringData(Str text) => new(text.Owner, text.Offset);

    /// <summary><c>(*To)(unsafe.Pointer(pointer))</c>. Panics if the CLR's layouts do not agree where Go's do.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Ptr<To> Reinterpret<From, To>(Ptr<From> pointer)
    {
        if (pointer.IsNil || !(RuntimeHelpers.IsReferenceOrContainsReferences<From>() || RuntimeHelpers.IsReferenceOrContainsReferences<To>()))
        {
            return new(pointer.Owner, pointer.Offset);
        }
        if (Shift<From, To>.Bytes == LayoutMap.Incompatible) LayoutMap.Refuse(typeof(From), typeof(To));
        return new(pointer.Owner, pointer.Offset + Shift<From, To>.Bytes);
    }

    /// <summary>The value at such a pointer. A copy can bridge layouts that a pointer cannot.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static To Read<From, To>(Ptr<From> pointer) =>
        Shift<From, To>.Bytes == LayoutMap.Incompatible ? Rearranged<From, To>.Copy(ref pointer.Raw.Ref) : Reinterpret<From, To>(pointer).V;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static bool NeedsCheck(RawPtr first, nint length) => (nuint)length > int.MaxValue || (first.IsNil && length != 0) || first.Offset + Anchor.Base < 0;

    internal static void CheckLength(string function, RawPtr first, nint length, nint elementSize)
    {
        nuint room = first.Owner == Anchor.Owner ? 0 - Address(first) : (nuint)nint.MaxValue;
        if (length < 0 || (elementSize > 0 && (nuint)length > room / (nuint)elementSize)) Throw.Runtime($"unsafe.{function}: len out of range");
        if (first.IsNil && length != 0) Throw.Runtime($"unsafe.{function}: ptr is nil and len is not zero");
    }

    private static class Shift<From, To>
    {
        public static readonly int Bytes = LayoutMap.Shift(TypeTable.Of(typeof(From)), TypeTable.Of(typeof(To)));
    }
}

public static partial class Builtin
{
    /// <summary>A value as another type of the same layout.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static To Cast<From, To>(From value) => Unsafe.As<From, To>(ref value);
}
