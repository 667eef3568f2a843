using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>An interface value: an itab and two words of data, which <see cref="Packing"/> describes.</summary>
/// <remarks>The itab may be that of any interface, so every interface value is a valid <c>any</c> as it is.</remarks>
[Interface(null)]
public readonly unsafe struct Any
{
    public readonly object? Owner;
    public readonly nint Bits;
    public readonly nint Table;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Any(object? owner, nint bits, nint table)
    {
        Owner = owner;
        Bits = bits;
        Table = table;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal Any(Itab* tab, RawPtr data)
    {
        Owner = data.Owner;
        Bits = data.Offset;
        Table = (nint)tab;
    }

    internal Itab* Tab => (Itab*)Table;

    public bool IsNil => Table == 0;

    /// <summary>The receiver to pass to <see cref="Method"/>'s result.</summary>
    public RawPtr Data
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get => new(Owner, Bits);
    }

    /// <summary>The dynamic type. Null for a nil interface.</summary>
    public GoType? Type => Tab == null ? null : Tab->Type;

    /// <summary>The address of a method. Panics on nil.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static nint Method(nint table, int slot)
    {
        var code = Itab.Slots((Itab*)table)[slot];
        return code != 0 ? code : Itab.Resolve((Itab*)table, slot);
    }

    /// <summary>Panics on nil, as taking a method does.</summary>
    public void RequireValue()
    {
        if (Table == 0) Throw.NilDereference();
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool Is<T>()
    {
        if (Table == 0) return false;
        int id = ((Itab*)Table)->TypeId;
        return Unsafe.SizeOf<T>() == 24 && TypeOf<T>.Packing == Packing.Interface ? TypeOf<T>.Interface!.ItabOf(id) != null : id == TypeOf<T>.Id;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public (T, bool) TryAssert<T>() => Is<T>() ? (Unchecked<T>(), true) : default;

    /// <summary><c>x.(T)</c>, where <typeparamref name="I"/> is the static type of <c>x</c>.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public T Assert<T, I>()
    {
        if (!Is<T>()) FailedAssertion.Throw(this, typeof(T), typeof(I));
        return Unchecked<T>();
    }

    /// <summary>The same value in an interface that it is known to implement.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal Any As(InterfaceType contract) => Tab == null ? default : new(contract.ItabOf(Tab->TypeId), Data);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private T Unchecked<T>()
    {
        if (TypeOf<T>.Packing != Packing.Interface) return InterfaceData.Unpack<T>(Data);
        var converted = As(TypeOf<T>.Interface!);
        return Unsafe.As<Any, T>(ref converted);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool operator ==(Any a, Any b)
    {
        Itab* first = (Itab*)a.Table, second = (Itab*)b.Table;
        if (first == null || second == null) return first == second;
        if (first->TypeId != second->TypeId) return false;
        return first->ComparesByData ? a.Owner == b.Owner && a.Bits == b.Bits : Equality.OfData(first->Type, a.Data, b.Data);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool operator !=(Any a, Any b) => !(a == b);

    public override bool Equals(object? other) => other is Any value && this == value;

    public override int GetHashCode() => (int)Hashing.OfInterface(this, Hashing.ProcessSeed);
}
