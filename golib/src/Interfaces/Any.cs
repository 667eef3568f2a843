using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>An interface value: an itab and two words of data, which <see cref="Packing"/> describes.</summary>
/// <remarks>The itab may be that of any interface, so every interface value is a valid <c>any</c> as it is.</remarks>
[Interface(null)]
public readonly unsafe struct Any
{
    private readonly object? reference;
    private readonly nint bits;
    internal readonly Itab* Tab;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal Any(Itab* tab, RawPtr data)
    {
        reference = data.Owner;
        bits = data.Offset;
        Tab = tab;
    }

    public bool IsNil => Tab == null;

    /// <summary>The receiver to pass to <see cref="Method"/>'s result.</summary>
    public RawPtr Data
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get => new(reference, bits);
    }

    /// <summary>The dynamic type. Null for a nil interface.</summary>
    public GoType? Type => Tab == null ? null : Tab->Type;

    /// <summary>The address of a method. Panics on nil.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public nint Method(int slot)
    {
        var code = Itab.Slots(Tab)[slot];
        return code != 0 ? code : Itab.Resolve(Tab, slot);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool Is<T>()
    {
        if (Tab == null) return false;
        return TypeOf<T>.Packing == Packing.Interface ? TypeOf<T>.Interface!.ItabOf(Tab->TypeId) != null : Tab->TypeId == TypeOf<T>.Id;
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
        if (a.Tab == null || b.Tab == null) return a.Tab == b.Tab;
        if (a.Tab->TypeId != b.Tab->TypeId) return false;
        return a.Tab->ComparesByData ? a.Data == b.Data : Equality.OfData(a.Tab->Type, a.Data, b.Data);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool operator !=(Any a, Any b) => !(a == b);

    public override bool Equals(object? other) => other is Any value && this == value;

    public override int GetHashCode() => (int)Hashing.OfInterface(this, Hashing.ProcessSeed);
}
