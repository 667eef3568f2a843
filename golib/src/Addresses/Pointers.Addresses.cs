namespace Golib;

public static unsafe partial class Pointers
{
    /// <summary><c>uintptr(p)</c>: the real address of memory that does not move, and a made-up one for the rest.</summary>
    public static nuint Address(RawPtr pointer) => StartOf(pointer.Owner) + (nuint)pointer.Offset;

    /// <summary><c>unsafe.Pointer(address)</c>. An address that no owner has is taken for foreign memory.</summary>
    public static RawPtr FromAddress(nuint address) =>
        AddressSpace.Find(address) is { IsNil: false } madeUp ? madeUp
        : Pins.Find(address) is { IsNil: false } pinned ? pinned
        : Anchor.At((void*)address);

    /// <summary>The result of arithmetic on <paramref name="pointer"/>'s address.</summary>
    public static RawPtr Rebase(RawPtr pointer, nuint address) =>
        pointer.IsNil || address == 0 ? FromAddress(address) : Add(pointer, (nint)(address - Address(pointer)));

    static nuint StartOf(object? owner) => owner == null ? 0 : owner == Anchor.Owner ? (nuint)Anchor.Base : AddressSpace.StartOf(owner);
}
