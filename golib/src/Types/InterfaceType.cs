using System;
using System.Runtime.CompilerServices;
using System.Threading;

namespace Golib;

internal sealed unsafe class InterfaceType(Method[] slots) : GoType
{
    private const nint Unknown = 0, Missing = 1;

    public readonly Method[] Slots = slots;

    /// <summary>By the number of a concrete type.</summary>
    private nint[] itabs = [];

    public override Kind Kind => Kind.Interface;

    public override nint Size => 16;

    public override nint PointerBytes => 16;

    /// <summary>Null if the type does not implement this interface.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Itab* ItabOf(int typeId)
    {
        var table = itabs;
        nint entry = (uint)typeId < (uint)table.Length ? table[typeId] : Unknown;
        return entry == Unknown ? Learn(typeId) : (Itab*)(entry & ~Missing);
    }

    /// <summary>The itab of a type that is known to implement this interface. It looks at no method.</summary>
    public Itab* TrustedItabOf(GoType type) => Slots.Length == 0 ? type.PlainItab : Itab.Create(type, this);

    /// <summary>The first method that a type lacks, or null.</summary>
    public Method? MissingFrom(GoType type) => Array.Find(Slots, slot => type.Methods.Find(slot.Name.Key)?.Method.Type != slot.Type);

    internal override string Identity()
    {
        string text = "interface";
        foreach (var slot in Slots) text += " " + slot.Name.Key + " " + slot.Type.Id;
        return text;
    }

    // Every interface has one layout.
    protected override Type MakeClr() => typeof(Any);

    private Itab* Learn(int typeId)
    {
        var type = TypeTable.ById(typeId);
        var itab = MissingFrom(type) == null ? TrustedItabOf(type) : null;
        lock (this)
        {
            var table = itabs;
            if (typeId >= table.Length) Array.Resize(ref table, 2 * typeId);
            table[typeId] = itab == null ? Missing : (nint)itab;
            Volatile.Write(ref itabs, table);
        }
        return itab;
    }
}
