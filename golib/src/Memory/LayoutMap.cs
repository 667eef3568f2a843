using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;

namespace Golib;

/// <summary>Relates Go's layout, which unsafe code counts in, to the CLR's.</summary>
/// <remarks>They differ where a type holds pointers: a pointer is two words, and the CLR reorders the fields around one.</remarks>
internal static class LayoutMap
{
    public const int Incompatible = int.MinValue;

    /// <summary>Arrays repeat, so comparing this many bytes of two types tells enough.</summary>
    private const int MostBytesCompared = 4096;

    public enum Content { Padding, Plain, Pointer, Reference, Interface }

    /// <summary>How far a pointer must move to see the same bytes as another type: to or from a first field, say.</summary>
    public static int Shift(GoType from, GoType to)
    {
        nint? shift = null;
        for (nint offset = 0; offset < Math.Min(Math.Min(from.Size, to.Size), MostBytesCompared); offset++)
        {
            var (source, target) = (Locate(from, offset), Locate(to, offset));
            if (source.Content == Content.Padding || target.Content == Content.Padding) continue;
            shift ??= source.ClrOffset - target.ClrOffset;
            if (source.Content != target.Content || source.ClrOffset - target.ClrOffset != shift) return Incompatible;
        }
        return (int)(shift ?? 0);
    }

    /// <summary>Where each part of one type is in another that Go lays out alike, by CLR offsets. Null if Go's layouts differ too.</summary>
    public static List<(Content Content, nint From, nint To)>? Moves(GoType from, GoType to)
    {
        if (to.Size > Math.Min(from.Size, MostBytesCompared)) return null;
        var moves = new List<(Content, nint, nint)>();
        for (nint offset = 0; offset < to.Size;)
        {
            var (source, target) = (Locate(from, offset), Locate(to, offset));
            if (target.Content != Content.Padding)
            {
                if (source.Content != target.Content) return null;
                moves.Add((target.Content, source.ClrOffset, target.ClrOffset));
            }
            offset += target.Content switch { Content.Interface => 16, Content.Pointer or Content.Reference => 8, _ => 1 };
        }
        return moves;
    }

    [DoesNotReturn]
    public static void Refuse(Type from, Type to) => throw Refusal(TypeTable.Of(from), TypeTable.Of(to));

    /// <summary>
    /// How far a CLR offset is from the variable that a pointer to a type would mean there. A struct and its first field start at
    /// one address only in Go's layout.
    /// </summary>
    public static nint ShiftTo(GoType whole, nint offset, GoType wanted)
    {
        nint inGo = Translate(whole, offset, toClr: false);
        nint? Either(Func<GoType, bool> fits) => Find(whole, offset, inGo: false, fits) ?? Find(whole, inGo, inGo: true, fits);
        var found = Either(type => type == wanted)
            ?? Either(type => type.Underlying == wanted.Underlying)
            ?? Either(type => type.Size == wanted.Size && Shift(type, wanted) == 0);
        if (found != null || !wanted.HasPointers) return found - offset ?? 0;

        // Bytes that are no reference must never be read as one.
        GoType? outermost = null;
        found = Find(whole, inGo, inGo: true, type => (outermost = type) != null);
        if (found == null) return 0;
        return Shift(outermost!, wanted) is not Incompatible and var shift ? found.Value + shift - offset : throw Refusal(outermost!, wanted);
    }

    /// <summary>What is in Go's word at a CLR offset, and how far off the CLR keeps it.</summary>
    public static (Content Content, nint Shift) WordAt(GoType whole, nint offset)
    {
        if (Leaf(whole, offset, inGo: false) is ({ HasPointers: true } leaf, _)) return (Locate(leaf, 0).Content, 0);
        var (content, found) = Locate(whole, Translate(whole, offset, toClr: false));
        return (content, found - offset);
    }

    /// <summary>
    /// A struct starts where the field does that the CLR has put first. This is how far off Go's first field is, if a cast could
    /// take the one for the other.
    /// </summary>
    public static nint PastLookalike(GoType whole, nint offset)
    {
        nint inGo = Translate(whole, offset, toClr: false);
        return Leaf(whole, offset, inGo: false) is var (here, _) && Leaf(whole, inGo, inGo: true) is var (first, found)
            && (here.HasPointers ? first.HasPointers : !first.HasPointers && here.Size == first.Size) ? found - offset : 0;
    }

    /// <summary>The variable without parts that starts at an offset in one layout, and its CLR offset.</summary>
    private static (GoType Type, nint Offset)? Leaf(GoType whole, nint offset, bool inGo)
    {
        var leaf = whole;
        return Find(whole, offset, inGo, type => (leaf = type).Kind is not (Kind.Array or Kind.Struct)) is { } found ? (leaf, found) : null;
    }

    /// <summary>The CLR offset of the outermost variable that fits, of those that start at an offset in one layout.</summary>
    public static nint? Find(GoType type, nint offset, bool inGo, Func<GoType, bool> fits)
    {
        for (nint start = 0; ;)
        {
            if (offset == 0 && fits(type)) return start;
            if (type.Kind is not (Kind.Array or Kind.Struct) || type.Size == 0 || PartAt(type, offset, inGo) is not var (part, go, clr)) return null;
            (type, offset, start) = (part, offset - (inGo ? go : clr), start + clr);
        }
    }

    private static Exception Refusal(GoType from, GoType to) =>
        RuntimeErrors.Unsupported($"the unsafe conversion of *{from} to *{to}, whose layouts differ on .NET,");

    public static nint Translate(GoType type, nint offset, bool toClr)
    {
        if (offset <= 0 || !type.HasPointers) return offset;
        if (type.Kind is Kind.Array or Kind.Struct)
        {
            return PartAt(type, offset, inGo: toClr) is var (part, go, clr)
                ? toClr ? clr + Translate(part, offset - go, toClr) : go + Translate(part, offset - clr, toClr)
                : offset;
        }
        // The length of a string or slice follows a pointer, which is a word longer here.
        return type.Kind is Kind.String or Kind.Slice && offset >= 8 ? offset + (toClr ? 8 : -8) : offset;
    }

    /// <summary>What Go has at an offset, and where the CLR keeps it.</summary>
    public static (Content Content, nint ClrOffset) Locate(GoType type, nint offset)
    {
        switch (type.Kind)
        {
            case Kind.Array or Kind.Struct:
                if (PartAt(type, offset, inGo: true) is not var (part, go, clr)) return default;
                var (content, inner) = Locate(part, offset - go);
                return (content, clr + inner);
            case Kind.String or Kind.Slice when offset >= 8:
                return (Content.Plain, offset + 8);
            case Kind.String or Kind.Slice or Kind.Pointer or Kind.UnsafePointer:
                return (Content.Pointer, offset);
            case Kind.Map or Kind.Chan or Kind.Func:
                return (Content.Reference, offset);
            default:
                return (type.Kind == Kind.Interface ? Content.Interface : Content.Plain, offset);
        }
    }

    /// <summary>The element or field that covers an offset of one layout, and where it starts in each. Null in padding.</summary>
    private static (GoType Part, nint Go, nint Clr)? PartAt(GoType type, nint offset, bool inGo)
    {
        if (type.Underlying is ArrayType { Element: var element })
        {
            nint index = offset / (inGo ? element.Size : element.ClrSize);
            return (element, index * element.Size, index * element.ClrSize);
        }
        var record = (StructType)type.Underlying;
        for (int i = 0; i < record.Fields.Length; i++)
        {
            var part = record.Fields[i].Type;
            if (part.Size == 0) continue;
            var (start, size) = inGo ? (record.Offsets[i], part.Size) : (record.ClrOffsets[i], part.ClrSize);
            if (offset >= start && offset < start + size) return (part, record.Offsets[i], record.ClrOffsets[i]);
        }
        return null;
    }
}
