using System.Runtime.CompilerServices;
using System.Threading;

namespace Golib;

/// <summary>The integer operations of <c>sync/atomic</c>. They are sequentially consistent, so a store is an exchange.</summary>
public static partial class Atomic
{
    public static T Load<T>(Ptr<T> p) where T : unmanaged => Unsafe.SizeOf<T>() == 4
        ? Unsafe.BitCast<int, T>(Volatile.Read(ref Int32(p)))
        : Unsafe.BitCast<long, T>(Volatile.Read(ref Int64(p)));

    public static void Store<T>(Ptr<T> p, T value) where T : unmanaged => Swap(p, value);

    public static T Swap<T>(Ptr<T> p, T value) where T : unmanaged => Unsafe.SizeOf<T>() == 4
        ? Unsafe.BitCast<int, T>(Interlocked.Exchange(ref Int32(p), Unsafe.BitCast<T, int>(value)))
        : Unsafe.BitCast<long, T>(Interlocked.Exchange(ref Int64(p), Unsafe.BitCast<T, long>(value)));

    public static T Add<T>(Ptr<T> p, T value) where T : unmanaged => Unsafe.SizeOf<T>() == 4
        ? Unsafe.BitCast<int, T>(Interlocked.Add(ref Int32(p), Unsafe.BitCast<T, int>(value)))
        : Unsafe.BitCast<long, T>(Interlocked.Add(ref Int64(p), Unsafe.BitCast<T, long>(value)));

    public static T And<T>(Ptr<T> p, T value) where T : unmanaged => Unsafe.SizeOf<T>() == 4
        ? Unsafe.BitCast<int, T>(Interlocked.And(ref Int32(p), Unsafe.BitCast<T, int>(value)))
        : Unsafe.BitCast<long, T>(Interlocked.And(ref Int64(p), Unsafe.BitCast<T, long>(value)));

    public static T Or<T>(Ptr<T> p, T value) where T : unmanaged => Unsafe.SizeOf<T>() == 4
        ? Unsafe.BitCast<int, T>(Interlocked.Or(ref Int32(p), Unsafe.BitCast<T, int>(value)))
        : Unsafe.BitCast<long, T>(Interlocked.Or(ref Int64(p), Unsafe.BitCast<T, long>(value)));

    public static bool CompareAndSwap<T>(Ptr<T> p, T old, T value) where T : unmanaged => Unsafe.SizeOf<T>() == 4
        ? Interlocked.CompareExchange(ref Int32(p), Unsafe.BitCast<T, int>(value), Unsafe.BitCast<T, int>(old)) == Unsafe.BitCast<T, int>(old)
        : Interlocked.CompareExchange(ref Int64(p), Unsafe.BitCast<T, long>(value), Unsafe.BitCast<T, long>(old)) == Unsafe.BitCast<T, long>(old);

    /// <summary>A store that only follows earlier ones, and costs far less.</summary>
    public static void Release(Ptr<uint> p, uint value) => Volatile.Write(ref p.V, value);

    public static byte Load(Ptr<byte> p) => Volatile.Read(ref p.V);

    public static byte Swap(Ptr<byte> p, byte value) => Interlocked.Exchange(ref p.V, value);

    public static bool CompareAndSwap(Ptr<byte> p, byte old, byte value) => Interlocked.CompareExchange(ref p.V, value, old) == old;

    static ref int Int32<T>(Ptr<T> p) => ref Unsafe.As<T, int>(ref p.V);

    static ref long Int64<T>(Ptr<T> p) => ref Unsafe.As<T, long>(ref p.V);
}
