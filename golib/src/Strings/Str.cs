using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Golib;

/// <summary>Go's <c>string</c>: immutable bytes. Its layout is a prefix of <see cref="Slice{T}"/>'s.</summary>
public readonly partial struct Str
{
    public readonly object? Owner;
    public readonly nint Offset;
    public readonly nint Len;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Str(object? owner, nint offset, nint length)
    {
        Owner = owner;
        Offset = offset;
        Len = length;
    }

    /// <summary>Takes over bytes that nothing will change.</summary>
    public Str(byte[] bytes) : this(bytes, RawData.ArrayStart, bytes.Length) { }

    /// <summary>Encodes text as UTF-8.</summary>
    public static Str From(string text) => new(Encoding.UTF8.GetBytes(text));

    /// <summary>Copies bytes.</summary>
    public static Str From(ReadOnlySpan<byte> bytes) => bytes.Length switch
    {
        0 => default,
        1 => new(Anchor.Owner, SmallValues.Of(bytes[0]).Offset, 1),
        _ => new(bytes.ToArray()),
    };

    public RawPtr Data
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get => new(Owner, Offset);
    }

    public ReadOnlySpan<byte> Span
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get => Owner is null ? default : MemoryMarshal.CreateReadOnlySpan(ref Data.Ref, checked((int)Len));
    }

    /// <summary>The same bytes as a slice, which must only be read.</summary>
    public Slice<byte> View
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get => new(Owner, Offset, Len, Len);
    }

    public byte this[nint index]
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get
        {
            var owner = Unsafe.As<RawData>(Owner);
            if ((nuint)index >= (nuint)Len || owner is null) Throw.Index(index, Len);
            return Unsafe.AddByteOffset(ref owner.First, Offset + index);
        }
    }

    public byte this[ulong index]
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get
        {
            if (index >= (ulong)Len) Throw.Index(index, Len);
            return this[(nint)index];
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Str Sub(nint low)
    {
        if ((nuint)low > (nuint)Len) Throw.Substring(low, Len, Len);
        return new(Owner, Offset + low, Len - low);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Str Sub(nint low, nint high)
    {
        if ((nuint)high > (nuint)Len || (nuint)low > (nuint)high) Throw.Substring(low, high, Len);
        return new(Owner, Offset + low, high - low);
    }

    public RuneEnumerator Runes() => new(this);

    public static Str operator +(Str a, Str b)
    {
        if (a.Len == 0) return b;
        if (b.Len == 0) return a;
        var bytes = Heap.UninitializedBytes(a.Len + b.Len);
        a.Span.CopyTo(bytes);
        b.Span.CopyTo(bytes.AsSpan((int)a.Len));
        return new(bytes);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool operator ==(Str a, Str b) => a.Len == b.Len && (b.Len == 0 || Equality.OfBytes(ref a.Data.Ref, ref b.Data.Ref, (int)b.Len));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool operator !=(Str a, Str b) => !(a == b);

    public static bool operator <(Str a, Str b) => a.Span.SequenceCompareTo(b.Span) < 0;

    public static bool operator <=(Str a, Str b) => a.Span.SequenceCompareTo(b.Span) <= 0;

    public static bool operator >(Str a, Str b) => a.Span.SequenceCompareTo(b.Span) > 0;

    public static bool operator >=(Str a, Str b) => a.Span.SequenceCompareTo(b.Span) >= 0;

    public override bool Equals(object? other) => other is Str text && this == text;

    public override int GetHashCode() => (int)Hashing.OfString(this, Hashing.ProcessSeed);

    /// <summary>Decodes the bytes as UTF-8, with U+FFFD for those that are invalid.</summary>
    public override string ToString() => Encoding.UTF8.GetString(Span);
}
