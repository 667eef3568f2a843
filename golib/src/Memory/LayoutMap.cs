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
    public static void Refuse(Type from, Type to) =>
        throw RuntimeErrors.Unsupported($"the unsafe conversion of *{TypeTable.Of(from)} to *{TypeTable.Of(to)}, whose layouts differ on .NET,");

    /// <summary>Moves a pointer inside its owner. Where several variables start at one address, it means the outermost.</summary>
    public static RawPtr Add(RawPtr pointer, nint distance)
    {
        if (distance == 0 || RunOf(pointer) is not var (run, start)) return pointer.Add(distance);
        nint target = Translate(run, pointer.Offset - start, toClr: false) + distance;
        return new(pointer.Owner, start + (target < 0 ? target : Translate(run, target, toClr: true)));
    }

    /// <summary>Moves a pointer from a struct to the first field of a type, which the CLR may have put elsewhere.</summary>
    public static RawPtr Settle(RawPtr pointer, GoType wanted)
    {
        if (RunOf(pointer) is not var (run, start) || pointer.Offset < start) return pointer;
        nint offset = pointer.Offset - start;
        return pointer.Add(ShiftTo(run, offset, type => type == wanted) ?? ShiftTo(run, offset, type => type.Underlying == wanted.Underlying) ?? 0);
    }

    /// <summary>Zero if a variable that fits starts at a CLR offset, or else how far off the first field is that does.</summary>
    private static nint? ShiftTo(GoType type, nint offset, Func<GoType, bool> fits)
    {
        GoType? outermost = null;
        while (true)
        {
            if (offset == 0 && fits(type)) return 0;
            if (offset == 0) outermost ??= type;
            if (!HasParts(type) || PartAt(type, offset, inGo: false) is not var (part, _, clr)) break;
            (type, offset) = (part, offset - clr);
        }
        for (nint shift = 0; outermost != null && HasParts(outermost) && PartAt(outermost, 0, inGo: true) is var (first, _, clr); outermost = first)
        {
            shift += clr;
            if (fits(first)) return shift;
        }
        return null;
    }

    private static bool HasParts(GoType type) => type.Kind is Kind.Array or Kind.Struct && type.Size > 0;

    /// <summary>A pointer's owner as an endless array, and where that starts. Null if the two layouts agree in it.</summary>
    private static (GoType Run, nint Start)? RunOf(RawPtr pointer)
    {
        if (pointer.Owner?.GetType() is not { } owner) return null;
        bool isBox = owner.IsGenericType && owner.GetGenericTypeDefinition() == typeof(Box<>);
        var element = isBox ? owner.GenericTypeArguments[0] : owner.GetElementType();
        if (element == null || element.IsPrimitive || TypeTable.Of(element) is not { HasPointers: true } type) return null;
        return (new ArrayType(type, int.MaxValue), isBox ? 0 : RawData.ArrayStart);
    }

    private static nint Translate(GoType type, nint offset, bool toClr)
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
    private static (Content Content, nint ClrOffset) Locate(GoType type, nint offset)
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
