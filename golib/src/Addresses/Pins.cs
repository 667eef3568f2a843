using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Golib;

/// <summary>Keeps owners from moving until it is disposed, so that their real addresses can go to the kernel.</summary>
public sealed unsafe class Pins : IDisposable
{
    // The pins of the calls in progress on this thread, innermost first, through which an address finds its owner again.
    [ThreadStatic] static Pins? innermost;

    readonly Pins? outer;
    // A pin of this kind, unlike GCHandle's, takes an object that holds references.
    PinnedGCHandle<object> handle;
    Pins? more;

    public Pins()
    {
        outer = innermost;
        innermost = this;
    }

    Pins(object owner, Pins? more) => (handle, this.more) = (new(owner), more);

    /// <summary>Pins into a set that Go code keeps in a variable, and that outlives the call.</summary>
    public static Uintptr Hold(Ptr<RawPtr> set, RawPtr pointer)
    {
        if (Moves(pointer)) set.V = new RawPtr(new Pins(pointer.Owner!, (Pins?)set.V.Owner), 0);
        return new(RealAddress(pointer));
    }

    public static void Release(Ptr<RawPtr> set)
    {
        Free((Pins?)set.V.Owner);
        set.V = default;
    }

    /// <summary>The pointer that an interface holds, if that is what it holds.</summary>
    public static (RawPtr Pointer, bool Ok) PointerIn(Any value) =>
        value.Type?.Kind is Kind.Pointer or Kind.UnsafePointer ? (value.Data, true) : default;

    public nuint Pin(RawPtr pointer)
    {
        if (Moves(pointer))
        {
            if (handle.IsAllocated) more = new Pins(pointer.Owner!, more);
            else handle = new(pointer.Owner!);
        }
        return RealAddress(pointer);
    }

    /// <summary>Stands in for <see cref="Pin"/> where the pointer is to a struct that holds pointers.</summary>
    public static nuint Refuse<T>(RawPtr pointer) =>
        pointer.IsNil ? nuint.Zero : throw RuntimeErrors.Unsupported($"a system call with the address of a {TypeOf<T>.Type}, which holds pointers,");

    public void Dispose()
    {
        innermost = outer;
        Free(this);
    }

    /// <summary>The pointer for an address within an owner that a call in progress has pinned, or nil.</summary>
    internal static RawPtr Find(nuint address)
    {
        for (var call = innermost; call != null; call = call.outer)
        {
            for (var pin = call; pin is { handle.IsAllocated: true }; pin = pin.more)
            {
                object owner = pin.handle.Target;
                nuint offset = address - RealAddress(new RawPtr(owner, 0));
                if (offset < AddressSpace.SizeOf(owner)) return new RawPtr(owner, (nint)offset);
            }
        }
        return default;
    }

    static bool Moves(RawPtr pointer) => pointer.Owner != null && pointer.Owner != Anchor.Owner;

    static nuint RealAddress(RawPtr pointer) => pointer.Owner == null ? (nuint)pointer.Offset : (nuint)Unsafe.AsPointer(ref pointer.Ref);

    static void Free(Pins? pin)
    {
        for (; pin != null; pin = pin.more) pin.handle.Dispose();
    }
}
