using System;
using System.Runtime.CompilerServices;
using static Golib.Scalars;

namespace Golib;

/// <summary>Operations on values whose type is a type parameter.</summary>
/// <remarks>Kinds are compared in place, not in helpers, so that the JIT drops the other branches before it inlines them.</remarks>
public static partial class Generic
{
    /// <summary><c>x != x</c> for an ordered type, with no comparison of strings.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool IsNaN<T>(T x) => TypeOf<T>.Kind is Kind.Float32 or Kind.Float64 && double.IsNaN(Float(x));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T Add<T>(T a, T b) =>
        TypeOf<T>.Kind <= Kind.Uintptr ? From<T>(Signed(a) + Signed(b))
        : TypeOf<T>.Kind <= Kind.Float64 ? From<T>(Float(a) + Float(b))
        : TypeOf<T>.Kind <= Kind.Complex128 ? From<T>(Complex(a) + Complex(b))
        : Builtin.Cast<Str, T>(Text(a) + Text(b));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T Sub<T>(T a, T b) =>
        TypeOf<T>.Kind <= Kind.Uintptr ? From<T>(Signed(a) - Signed(b))
        : TypeOf<T>.Kind <= Kind.Float64 ? From<T>(Float(a) - Float(b))
        : From<T>(Complex(a) - Complex(b));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T Mul<T>(T a, T b) =>
        TypeOf<T>.Kind <= Kind.Uintptr ? From<T>(Signed(a) * Signed(b))
        : TypeOf<T>.Kind <= Kind.Float64 ? From<T>(Float(a) * Float(b))
        : From<T>(Complex(a) * Complex(b));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T Div<T>(T a, T b) =>
        TypeOf<T>.Kind <= Kind.Int64 ? From<T>(Builtin.Div(Signed(a), Signed(b)))
        : TypeOf<T>.Kind <= Kind.Uintptr ? From<T>((long)(Unsigned(a) / Unsigned(b)))
        : TypeOf<T>.Kind <= Kind.Float64 ? From<T>(Float(a) / Float(b))
        : From<T>(Complex(a) / Complex(b));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T Rem<T>(T a, T b) => From<T>(TypeOf<T>.Kind <= Kind.Int64 ? Builtin.Rem(Signed(a), Signed(b)) : (long)(Unsigned(a) % Unsigned(b)));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T And<T>(T a, T b) => From<T>(Signed(a) & Signed(b));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T Or<T>(T a, T b) => From<T>(Signed(a) | Signed(b));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T Xor<T>(T a, T b) => From<T>(Signed(a) ^ Signed(b));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T AndNot<T>(T a, T b) => From<T>(Signed(a) & ~Signed(b));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ulong ShiftCount<T>(T count) => TypeOf<T>.Kind <= Kind.Int64 ? Builtin.ShiftCount(Signed(count)) : Unsigned(count);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T Shl<T>(T a, ulong count) => From<T>(Builtin.Shl(Signed(a), count));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T Shr<T>(T a, ulong count) => From<T>(TypeOf<T>.Kind <= Kind.Int64 ? Builtin.Shr(Signed(a), count) : (long)Builtin.Shr(Unsigned(a), count));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T Neg<T>(T a) =>
        TypeOf<T>.Kind <= Kind.Uintptr ? From<T>(-Signed(a))
        : TypeOf<T>.Kind <= Kind.Float64 ? From<T>(-Float(a))
        : From<T>(-Complex(a));

    /// <summary><c>!a</c> for a boolean, and <c>^a</c> for an integer.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T Not<T>(T a) => From<T>(Signed(a) ^ (TypeOf<T>.Kind == Kind.Bool ? 1 : -1));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool Less<T>(T a, T b) =>
        TypeOf<T>.Kind <= Kind.Int64 ? Signed(a) < Signed(b)
        : TypeOf<T>.Kind <= Kind.Uintptr ? Unsigned(a) < Unsigned(b)
        : TypeOf<T>.Kind <= Kind.Float64 ? Float(a) < Float(b)
        : Text(a) < Text(b);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool LessEq<T>(T a, T b) =>
        TypeOf<T>.Kind <= Kind.Int64 ? Signed(a) <= Signed(b)
        : TypeOf<T>.Kind <= Kind.Uintptr ? Unsigned(a) <= Unsigned(b)
        : TypeOf<T>.Kind <= Kind.Float64 ? Float(a) <= Float(b)
        : Text(a) <= Text(b);

    /// <summary>Every type with a nil, but an interface, starts with the reference that tells.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool IsNil<T>(T a) => TypeOf<T>.Kind == Kind.Interface ? Unsafe.As<T, Any>(ref a).IsNil : Unsafe.As<T, object?>(ref a) == null;
}

public static partial class Builtin
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T Min<T>(T a, T b) =>
        typeof(T) == typeof(nint) ? Unsafe.As<T, nint>(ref b) < Unsafe.As<T, nint>(ref a) ? b : a
        : TypeOf<T>.Kind == Kind.Float64 || TypeOf<T>.Kind == Kind.Float32 ? From<T>(Math.Min(Float(a), Float(b)))
        : Generic.Less(b, a) ? b : a;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T Max<T>(T a, T b) =>
        typeof(T) == typeof(nint) ? Unsafe.As<T, nint>(ref b) > Unsafe.As<T, nint>(ref a) ? b : a
        : TypeOf<T>.Kind == Kind.Float64 || TypeOf<T>.Kind == Kind.Float32 ? From<T>(Math.Max(Float(a), Float(b)))
        : Generic.Less(a, b) ? b : a;
}
