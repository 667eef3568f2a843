using System.Runtime.CompilerServices;
using static Golib.Builtin;
using static Golib.Scalars;

namespace Golib;

public static partial class Generic
{
    /// <summary>Any conversion that Go allows.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static To Convert<From, To>(From x) =>
        TypeOf<To>.Kind == Kind.Interface ? ToIface<From, To>(x)
        : TypeOf<From>.Kind == TypeOf<To>.Kind && (TypeOf<To>.Kind == Kind.Struct || TypeOf<To>.Kind == Kind.Pointer) ? Alike<From, To>(x)
        : TypeOf<From>.Kind == TypeOf<To>.Kind ? Cast<From, To>(x)
        : TypeOf<From>.Kind <= Kind.Uintptr ? FromInteger<From, To>(x)
        : TypeOf<From>.Kind <= Kind.Float64 ? FromFloat<To>(Float(x))
        : TypeOf<From>.Kind <= Kind.Complex128 ? From<To>(Complex(x))
        : TypeOf<From>.Kind == Kind.String ? FromString<To>(Text(x))
        : TypeOf<From>.Kind == Kind.Slice ? FromSlice<From, To>(x)
        : TypeOf<To>.Kind == Kind.Uintptr ? From<To>((long)Pointers.Address(Cast<From, RawPtr>(x)))
        : Cast<From, To>(x);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static To FromInteger<From, To>(From x)
    {
        long value = TypeOf<From>.Kind <= Kind.Int64 ? Signed(x) : (long)Unsigned(x);
        return TypeOf<To>.Kind <= Kind.Uintptr ? From<To>(value)
            : TypeOf<To>.Kind == Kind.Float64 ? Cast<double, To>(TypeOf<From>.Kind <= Kind.Int64 ? value : (double)(ulong)value)
            : TypeOf<To>.Kind == Kind.Float32 ? Cast<float, To>(TypeOf<From>.Kind <= Kind.Int64 ? value : (float)(ulong)value)
            : TypeOf<To>.Kind <= Kind.Complex128 ? From<To>(new Complex128(value, 0))
            : TypeOf<To>.Kind == Kind.String ? Cast<Str, To>(RuneToStr(value))
            : Cast<RawPtr, To>(Pointers.FromAddress((nuint)value));
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static To FromFloat<To>(double x) =>
        TypeOf<To>.Kind >= Kind.Complex64 ? From<To>(new Complex128(x, 0))
        : TypeOf<To>.Kind >= Kind.Float32 ? From<To>(x)
        : Unsafe.SizeOf<To>() == 8 && TypeOf<To>.Kind >= Kind.Uint ? From<To>((long)ToUInt64(x))
        : Unsafe.SizeOf<To>() == 8 || TypeOf<To>.Kind == Kind.Uint32 ? From<To>(ToInt64(x))
        : From<To>((long)ToInt32(x));

    private static To Alike<From, To>(From x)
    {
        if (typeof(From) != typeof(To)) StructType.RequireAlike(TypeOf<From>.Type, TypeOf<To>.Type);
        return Cast<From, To>(x);
    }

    private static To FromString<To>(Str text) =>
        Container<To>.HoldsBytes ? Cast<Slice<byte>, To>(ToBytes(text)) : Cast<Slice<int>, To>(ToRunes(text));

    private static To FromSlice<From, To>(From x)
    {
        if (TypeOf<To>.Kind == Kind.String) return Cast<Str, To>(Container<From>.HoldsBytes ? ToStr(Cast<From, Slice<byte>>(x)) : ToStr(Cast<From, Slice<int>>(x)));
        var array = ArrayPointer<byte, byte>(Cast<From, Slice<byte>>(x), Container<To>.Length).Raw;
        return TypeOf<To>.Kind == Kind.Pointer ? Cast<RawPtr, To>(array) : Container<To>.Length == 0 ? default! : array.As<To>().V;
    }
}
