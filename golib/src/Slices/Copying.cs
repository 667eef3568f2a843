using System.Runtime.CompilerServices;

namespace Golib;

public static partial class Builtin
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static nint Copy<T>(Slice<T> target, Slice<T> source)
    {
        nint count = target.Len < source.Len ? target.Len : source.Len;
        Heap.Move<T>(target.Data, source.Data, count);
        return count;
    }

    /// <summary>Copies a string to a slice of bytes.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static nint Copy<T>(Slice<T> target, Str source) => Copy(target, new Slice<T>(source.Owner, source.Offset, source.Len, source.Len));

    public static void Clear<T>(Slice<T> slice) => Heap.Clear<T>(slice.Data, slice.Len);
}
