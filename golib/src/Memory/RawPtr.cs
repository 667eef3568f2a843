using System;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>Go's <c>unsafe.Pointer</c>: an object and a byte offset into it.</summary>
public readonly struct RawPtr : IEquatable<RawPtr>
{
    public readonly object? Owner;
    public readonly nint Offset;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public RawPtr(object? owner, nint offset)
    {
        Owner = owner;
        Offset = offset;
    }

    public bool IsNil => Owner is null;

    /// <summary>The byte pointed to. Panics on nil.</summary>
    public ref byte Ref
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get => ref Unsafe.AddByteOffset(ref Unsafe.As<RawData>(Owner)!.First, Offset);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Ptr<T> As<T>() => new(Owner, Offset);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public RawPtr Add(nint bytes) => new(Owner, Offset + bytes);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool operator ==(RawPtr a, RawPtr b) => a.Owner == b.Owner && a.Offset == b.Offset;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool operator !=(RawPtr a, RawPtr b) => a.Owner != b.Owner || a.Offset != b.Offset;

    public bool Equals(RawPtr other) => this == other;

    public override bool Equals(object? other) => other is RawPtr pointer && this == pointer;

    public override int GetHashCode() => RuntimeHelpers.GetHashCode(Owner) + (int)Offset;
}
