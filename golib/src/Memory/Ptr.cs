using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>Go's <c>*T</c>. It has the layout and the calling convention of <see cref="RawPtr"/>.</summary>
public readonly struct Ptr<T>
{
    public readonly object? Owner;
    public readonly nint Offset;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Ptr(object? owner, nint offset)
    {
        Owner = owner;
        Offset = offset;
    }

    /// <summary>The variable pointed to. Panics on nil.</summary>
    public ref T V
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get => ref Unsafe.As<byte, T>(ref Unsafe.AddByteOffset(ref Unsafe.As<RawData>(Owner)!.First, Offset));
    }

    public bool IsNil => Owner is null;

    public RawPtr Raw
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get => new(Owner, Offset);
    }

    /// <summary>A pointer to <paramref name="inner"/>, which lies in the same owner or has no size.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Ptr<U> At<U>(ref U inner)
    {
        ref var start = ref Unsafe.As<RawData>(Owner)!.First;
        ref var place = ref Unsafe.As<U, byte>(ref inner);
        if (!RuntimeHelpers.IsReferenceOrContainsReferences<U>() && !typeof(U).IsPrimitive && Anchor.IsZeroSize(ref place))
            return Anchor.ZeroSize.As<U>();
        return new(Owner, Unsafe.ByteOffset(ref start, ref place));
    }

    /// <summary>This pointer. Panics on nil.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Ptr<T> Checked()
    {
        if (Owner is null) Throw.NilDereference();
        return this;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool operator ==(Ptr<T> a, Ptr<T> b) => a.Owner == b.Owner && a.Offset == b.Offset;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool operator !=(Ptr<T> a, Ptr<T> b) => a.Owner != b.Owner || a.Offset != b.Offset;

    public override bool Equals(object? other) => other is Ptr<T> pointer && this == pointer;

    public override int GetHashCode() => Raw.GetHashCode();
}
