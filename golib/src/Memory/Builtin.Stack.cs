using System.Runtime.CompilerServices;

namespace Golib;

// A thread's stack does not move, so the anchor can own a local. The converter proves that no pointer to the local
// outlives it, and that no reference is stored through one.
public static unsafe partial class Builtin
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Ptr<T> OnStack<T>(ref T local) => new RawPtr(Anchor.Owner, (nint)Unsafe.AsPointer(ref local) - Anchor.Base).As<T>();

    /// <summary>A copy that is in the local if it fits. The size is gc's, which <c>cap</c> shows.</summary>
    public static Slice<byte> ToBytes(Str text, out Array32<byte> local)
    {
        var buffer = Elements<byte>(NewOnStack(out local).Raw, sizeof(Array32<byte>));
        return text.Len > buffer.Len ? ToBytes(text) : buffer.Sub(0, Copy(buffer, text));
    }

    public static Str ToStr(Slice<byte> bytes, out Array32<byte> local)
    {
        var buffer = Elements<byte>(NewOnStack(out local).Raw, sizeof(Array32<byte>));
        return bytes.Len > buffer.Len ? ToStr(bytes) : buffer.Sub(0, Copy(buffer, bytes)).AsStr();
    }

    /// <summary>Makes the local zero, and points to it.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Ptr<T> NewOnStack<T>(out T local) where T : struct
    {
        local = default;
        return OnStack(ref local);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Ptr<T> NewOnStack<T>(T value, out T local)
    {
        local = value;
        return OnStack(ref local);
    }
}
