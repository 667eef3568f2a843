using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>How a type's values sit in the two data words of an interface.</summary>
internal enum Packing : byte
{
    Unknown,

    /// <summary>One, two, four or eight bytes without references, in the offset.</summary>
    Bits,

    /// <summary>A single reference, in the owner.</summary>
    Reference,

    /// <summary>The value is the two words.</summary>
    Pointer,

    /// <summary>The string's owner, and its offset and length in one word. A string that does not fit is boxed.</summary>
    String,

    /// <summary>A pointer to a copy that nothing changes.</summary>
    Boxed,

    /// <summary>The type is an interface, and so is never the dynamic type of one.</summary>
    Interface,
}

internal static class InterfaceData
{
    private const int LengthBits = 20;
    private const nint LengthMask = (1 << LengthBits) - 1;

    public static Packing PackingOf(GoType type) => type.Kind switch
    {
        Kind.Interface => Packing.Interface,
        Kind.Pointer or Kind.UnsafePointer => Packing.Pointer,
        Kind.Map or Kind.Chan or Kind.Func => Packing.Reference,
        Kind.String => Packing.String,
        _ when type.ClrSize is 1 or 2 or 4 or 8 => type.HasPointers ? Packing.Reference : Packing.Bits,
        Kind.Struct when type.Underlying is StructType { Fields: [{ Type.Packing: (Packing.Pointer or Packing.String) and var only }] } => only,
        _ => Packing.Boxed,
    };

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static RawPtr Pack<T>(T value)
    {
        if (!RuntimeHelpers.IsReferenceOrContainsReferences<T>())
        {
            if (Unsafe.SizeOf<T>() == 8) return new(null, Unsafe.As<T, nint>(ref value));
            if (Unsafe.SizeOf<T>() == 4) return new(null, (nint)Unsafe.As<T, uint>(ref value));
            if (Unsafe.SizeOf<T>() == 2) return new(null, Unsafe.As<T, ushort>(ref value));
            if (Unsafe.SizeOf<T>() == 1) return new(null, Unsafe.As<T, byte>(ref value));
        }
        else
        {
            if (Unsafe.SizeOf<T>() == 8) return new(Unsafe.As<T, object?>(ref value), 0);
            if (Unsafe.SizeOf<T>() == 16 && TypeOf<T>.Packing == Packing.Pointer) return Unsafe.As<T, RawPtr>(ref value);
            if (Unsafe.SizeOf<T>() == 24 && TypeOf<T>.Packing == Packing.String) return PackString(Unsafe.As<T, Str>(ref value));
        }
        return new(new Box<T>(value), 0);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T Unpack<T>(RawPtr data)
    {
        if (!RuntimeHelpers.IsReferenceOrContainsReferences<T>())
        {
            nint bits = data.Offset;
            if (Unsafe.SizeOf<T>() is 1 or 2 or 4 or 8) return Unsafe.As<nint, T>(ref bits);
        }
        else if (Unsafe.SizeOf<T>() == 8 || (Unsafe.SizeOf<T>() == 16 && TypeOf<T>.Packing == Packing.Pointer))
        {
            return Unsafe.As<RawPtr, T>(ref data);
        }
        else if (Unsafe.SizeOf<T>() == 24 && TypeOf<T>.Packing == Packing.String)
        {
            var text = UnpackString(data);
            return Unsafe.As<Str, T>(ref text);
        }
        return Unsafe.As<byte, T>(ref data.Ref);
    }

    /// <summary>Packs the value at <paramref name="place"/>, which a boxed value goes on sharing.</summary>
    public static RawPtr Pack(GoType type, RawPtr place) => type.Packing switch
    {
        Packing.Bits => type.ClrSize switch
        {
            1 => Pack(place.Ref),
            2 => Pack(place.As<ushort>().V),
            4 => Pack(place.As<uint>().V),
            _ => Pack(place.As<nint>().V),
        },
        Packing.Reference => new(place.As<object?>().V, 0),
        Packing.Pointer => place.As<RawPtr>().V,
        Packing.String => PackString(place.As<Str>().V),
        _ => place,
    };

    /// <summary>The value that <paramref name="data"/> stands for, to be read. It is unpacked into <paramref name="room"/> if need be.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ref byte Place(Packing packing, RawPtr data, ref Str room)
    {
        if (packing == Packing.Boxed) return ref data.Ref;
        room = packing == Packing.String ? UnpackString(data) : new(data.Owner, data.Offset, 0);
        if (packing == Packing.Bits) return ref Unsafe.As<nint, byte>(ref Unsafe.AsRef(in room.Offset));
        return ref Unsafe.As<Str, byte>(ref room);
    }

    // Most callers are error paths, and each inlined copy would add to the frame that a function zeroes on entry.
    [MethodImpl(MethodImplOptions.NoInlining)]
    private static RawPtr PackString(Str text)
    {
        nint shifted = text.Offset << LengthBits;
        return text.Len < LengthMask && shifted >> LengthBits == text.Offset ? new(text.Owner, shifted | text.Len) : new(new Box<Str>(text), LengthMask);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Str UnpackString(RawPtr data) =>
        data.Offset == LengthMask ? Unsafe.As<Box<Str>>(data.Owner)!.V : new(data.Owner, data.Offset >> LengthBits, data.Offset & LengthMask);
}
