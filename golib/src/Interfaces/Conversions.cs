using System.Runtime.CompilerServices;

namespace Golib;

public static unsafe partial class Builtin
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Any ToAny<T>(T value) =>
        Unsafe.SizeOf<T>() == 24 && TypeOf<T>.Packing == Packing.Interface ? Unsafe.As<T, Any>(ref value) : new(TypeOf<T>.PlainItab, InterfaceData.Pack(value));

    /// <summary>Converts to an interface that <typeparamref name="T"/> is known to implement.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static I ToIface<T, I>(T value)
    {
        var converted = Unsafe.SizeOf<T>() == 24 && TypeOf<T>.Packing == Packing.Interface
            ? Unsafe.As<T, Any>(ref value).As(TypeOf<I>.Interface!)
            : new(ItabOf<T, I>.Value, InterfaceData.Pack(value));
        return Unsafe.As<Any, I>(ref converted);
    }

    private static class ItabOf<T, I>
    {
        public static readonly Itab* Value = Itab.For(typeof(T), typeof(I));
    }
}
