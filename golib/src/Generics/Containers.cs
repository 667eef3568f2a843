using System.Runtime.CompilerServices;
using static Golib.Builtin;

namespace Golib;

public static partial class Generic
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static nint Len<T>(T x) =>
        TypeOf<T>.Kind == Kind.String || TypeOf<T>.Kind == Kind.Slice ? Unsafe.As<T, Str>(ref x).Len
        : TypeOf<T>.Kind == Kind.Map ? Unsafe.As<T, RawMap?>(ref x).Len()
        : TypeOf<T>.Kind == Kind.Chan ? Unsafe.As<T, Channel?>(ref x).Len()
        : Container<T>.Length;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static nint Cap<T>(T x) =>
        TypeOf<T>.Kind == Kind.Slice ? Unsafe.As<T, RawSlice>(ref x).Cap
        : TypeOf<T>.Kind == Kind.Chan ? Unsafe.As<T, Channel?>(ref x).Cap()
        : Container<T>.Length;

    public static void Close<T>(T x) => Unsafe.As<T, Channel?>(ref x).Close();

    public static void Delete<T, K>(T map, K key) => Unsafe.As<T, RawMap?>(ref map)?.RemoveAt(ref Unsafe.As<K, byte>(ref key));

    public static void Clear<T>(T x)
    {
        if (TypeOf<T>.Kind == Kind.Map) Unsafe.As<T, RawMap?>(ref x).Clear();
        else Container<T>.Element!.Ops.Clear(Unsafe.As<T, RawSlice>(ref x).Data, Len(x));
    }

    /// <summary><c>x[index]</c> for a string, a slice, an array or a pointer to one.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static E Index<T, E>(T x, nint index) =>
        TypeOf<T>.Kind == Kind.String ? Cast<byte, E>(Unsafe.As<T, Str>(ref x)[index]) : Element<T, E>(ref x, index);

    /// <summary>An element of a slice, an array or a pointer to one.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ref E Element<T, E>(ref T x, nint index)
    {
        if (TypeOf<T>.Kind == Kind.Slice) return ref Unsafe.As<T, Slice<E>>(ref x)[index];
        return ref Indexing.In(ref TypeOf<T>.Kind == Kind.Pointer ? ref Unsafe.As<T, Ptr<E>>(ref x).V : ref Unsafe.As<T, E>(ref x), index, Container<T>.Length);
    }

    /// <summary><c>x[low:high]</c> for a string or a slice of bytes.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T Substring<T>(T x, nint low, nint high) => TypeOf<T>.Kind == Kind.String
        ? Cast<Str, T>(Unsafe.As<T, Str>(ref x).Sub(low, high))
        : Cast<Slice<byte>, T>(Unsafe.As<T, Slice<byte>>(ref x).Sub(low, high));

    /// <summary>The bytes of a string or a slice, which must only be read.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Slice<byte> View<T>(T x) => Unsafe.As<T, Str>(ref x).View;

    private static class Container<T>
    {
        public static readonly GoType? Element = (TypeOf<T>.Type.Underlying as ContainerType)?.Element;

        public static readonly bool HoldsBytes = Element?.Kind == Kind.Uint8;

        /// <summary>Of an array, or of the array that a pointer points to.</summary>
        public static readonly nint Length = ((TypeOf<T>.Kind == Kind.Pointer ? Element! : TypeOf<T>.Type).Underlying as ArrayType)?.Length ?? 0;
    }
}
