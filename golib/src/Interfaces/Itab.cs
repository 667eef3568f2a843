using System.Runtime.InteropServices;

namespace Golib;

/// <summary>A dynamic type, followed in memory by the address of each method of one interface.</summary>
/// <remarks>It lives in native memory for ever, so storing an interface value takes one write barrier. A slot is zero until its first call.</remarks>
[StructLayout(LayoutKind.Sequential, Size = 16)]
internal unsafe struct Itab
{
    public int TypeId;
    private int interfaceId;

    /// <summary>Whether two values of the type are equal exactly if their data words are.</summary>
    public bool ComparesByData;

    public readonly GoType Type => TypeTable.ById(TypeId);

    public static nint* Slots(Itab* itab) => (nint*)(itab + 1);

    /// <summary>The itab of a type that is known to implement an interface.</summary>
    public static Itab* For(System.Type type, System.Type contract) => ((InterfaceType)TypeTable.Of(contract).Underlying).TrustedItabOf(TypeTable.Of(type));

    /// <param name="contract">Null for <c>any</c>.</param>
    public static Itab* Create(GoType type, InterfaceType? contract)
    {
        var itab = (Itab*)NativeMemory.AllocZeroed((nuint)(sizeof(Itab) + sizeof(nint) * (contract?.Slots.Length ?? 0)));
        itab->TypeId = type.Id;
        itab->interfaceId = contract?.Id ?? 0;
        itab->ComparesByData = type.Kind is <= Kind.Uintptr or Kind.Pointer or Kind.UnsafePointer or Kind.Chan;
        return itab;
    }

    public static nint Resolve(Itab* itab, int slot)
    {
        var contract = (InterfaceType)TypeTable.ById(itab->interfaceId);
        return Slots(itab)[slot] = itab->Type.Methods.Find(contract.Slots[slot].Name.Key)!.ForData;
    }
}
