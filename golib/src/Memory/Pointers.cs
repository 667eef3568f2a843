using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>Package unsafe.</summary>
public static partial class Pointers
{
    /// <summary>Moves a pointer by a distance in Go's layout.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static RawPtr Add(RawPtr pointer, nint distance) =>
        IsPlain(pointer) ? pointer.Add(distance) : new(pointer.Owner, OwnerLayout.Of(pointer.Owner!).Add(pointer.Offset, distance));

    /// <summary><c>(*T)(pointer)</c>, which may go from a struct to its first field, or back.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Ptr<T> Settle<T>(RawPtr pointer) =>
        (IsPlain(pointer) || (pointer.Offset == 0 && pointer.Owner!.GetType() == typeof(Box<T>)) ? pointer : Settle(pointer, TypeOf<T>.Type)).As<T>();

    internal static RawPtr Settle(RawPtr pointer, GoType wanted) =>
        pointer.IsNil ? pointer : pointer.Add(OwnerLayout.Of(pointer.Owner!).ShiftTo(pointer.Offset, wanted));

    /// <summary><c>*(*unsafe.Pointer)(pointer)</c>, which may also read a map, a channel, a function or an interface's type word.</summary>
    public static RawPtr FirstWord(RawPtr pointer)
    {
        var (content, shift) = IsPlain(pointer) ? default : OwnerLayout.Of(pointer.Owner!).WordAt(pointer.Offset);
        return content switch
        {
            LayoutMap.Content.Pointer => pointer.Add(shift).As<RawPtr>().V,
            LayoutMap.Content.Reference => Places.LoadReference(pointer.Add(shift)),
            LayoutMap.Content.Interface => Descriptors.Of(pointer.Add(shift).As<Any>().V),
            _ => FromAddress(Settle<nuint>(pointer).V),
        };
    }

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

    /// <summary>Stores through such a pointer to an interface.</summary>
    public static void Write<From, To>(Ptr<From> pointer, To value) => pointer.V = Rearranged<To, From>.Copy(ref Unsafe.As<To, byte>(ref value));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static bool IsPlain(RawPtr pointer) => pointer.Owner is null || pointer.Owner.GetType() == typeof(byte[]);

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
    /// <summary>A place as another type of the same layout.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ref To View<From, To>(in From place) => ref Unsafe.As<From, To>(ref Unsafe.AsRef(in place));

    /// <summary>A value as another type of the same layout.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static To Cast<From, To>(From value) => Unsafe.As<From, To>(ref value);
}
