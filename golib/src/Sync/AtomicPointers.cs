using System.Runtime.CompilerServices;
using System.Threading;

namespace Golib;

// A pointer is two words, which no instruction moves together with a write barrier.
public static partial class Atomic
{
    // A variable of type atomic.Pointer is touched only from here, so it uses its owner word alone.
    // That holds the owner of a pointer whose offset is zero, and a cell for any other pointer.
    sealed class Cell(RawPtr pointer)
    {
        public readonly RawPtr Pointer = pointer;
    }

    public static RawPtr LoadPacked(Ptr<RawPtr> p) => Unpack(Volatile.Read(ref OwnerWord(p)));

    public static RawPtr SwapPacked(Ptr<RawPtr> p, RawPtr value) => Unpack(Interlocked.Exchange(ref OwnerWord(p), Pack(value)));

    public static bool CompareAndSwapPacked(Ptr<RawPtr> p, RawPtr old, RawPtr value)
    {
        while (true)
        {
            object? seen = Volatile.Read(ref OwnerWord(p));
            if (Unpack(seen) != old) return false;
            if (Interlocked.CompareExchange(ref OwnerWord(p), Pack(value), seen) == seen) return true;
        }
    }

    public static bool HaveOneType(Any a, Any b) => a.Type == b.Type;

    static ref object? OwnerWord(Ptr<RawPtr> p) => ref Unsafe.AsRef(in p.V.Owner);

    static object? Pack(RawPtr pointer) => pointer.Offset == 0 ? pointer.Owner : new Cell(pointer);

    static RawPtr Unpack(object? word) => word is Cell cell ? cell.Pointer : new RawPtr(word, 0);

    // A plain unsafe.Pointer variable is also read by ordinary code, so it keeps both words, under a lock.
    public static RawPtr LoadPointer(Ptr<RawPtr> p)
    {
        lock (WaitTable.Of(p.Raw)) return p.V;
    }

    public static void StorePointer(Ptr<RawPtr> p, RawPtr value) => SwapPointer(p, value);

    public static RawPtr SwapPointer(Ptr<RawPtr> p, RawPtr value)
    {
        lock (WaitTable.Of(p.Raw))
        {
            var old = p.V;
            p.V = value;
            return old;
        }
    }

    public static bool CompareAndSwapPointer(Ptr<RawPtr> p, RawPtr old, RawPtr value)
    {
        lock (WaitTable.Of(p.Raw))
        {
            if (p.V != old) return false;
            p.V = value;
            return true;
        }
    }
}
