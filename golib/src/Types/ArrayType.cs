using System;

namespace Golib;

internal sealed class ArrayType(GoType element, nint length) : ContainerType(element)
{
    private const int Block = 256;
    private const string Prefix = "Array";

    public readonly nint Length = length;

    public override Kind Kind => Kind.Array;

    public override nint Size => Element.Size * Length;

    public override int Align => Element.Align;

    public override nint PointerBytes => Length > 0 && Element.HasPointers ? Size - Element.Size + Element.PointerBytes : 0;

    public override bool IsComparable => Element.IsComparable;

    /// <summary>Null if the type is not one of golib's arrays.</summary>
    public static nint? LengthOf(Type clr)
    {
        var definition = clr.GetGenericTypeDefinition();
        var parts = clr.GetGenericArguments();
        if (definition == typeof(LongArray<,>)) return LengthOf(parts[1]) * Block;
        if (definition == typeof(LongArray<,,>)) return LengthOf(parts[1]) * Block + LengthOf(parts[2]);
        return clr.Name.StartsWith(Prefix, StringComparison.Ordinal) ? int.Parse(clr.Name[Prefix.Length..^2], provider: null) : null;
    }

    internal override string Identity() => "[" + Length + "]" + Element.Id;

    protected override Type MakeClr()
    {
        try
        {
            return Spell(Element.Clr, Length);
        }
        catch (TypeLoadException)
        {
            throw RuntimeErrors.Unsupported($"a value as large as {this}");
        }
    }

    private static Type Spell(Type element, nint length)
    {
        if (length <= Block) return Type.GetType($"Golib.{Prefix}{length}`1", throwOnError: true)!.MakeGenericType(element);
        var blocks = Spell(Spell(element, Block), length / Block);
        return length % Block == 0
            ? typeof(LongArray<,>).MakeGenericType(element, blocks)
            : typeof(LongArray<,,>).MakeGenericType(element, blocks, Spell(element, length % Block));
    }
}
