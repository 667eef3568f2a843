using System;
using System.Text;

namespace Golib;

/// <param name="Tag">One char for each byte.</param>
/// <param name="Storage">The CLR field that holds it. Null if it has no size.</param>
internal sealed record Field(Identifier Name, GoType Type, string Tag, bool IsEmbedded, string? Storage);

internal sealed class StructType : GoType
{
    private Field[]? fields;
    private StructLayout? layout;
    private int[]? clrOffsets;

    /// <summary>An unnamed struct.</summary>
    public StructType(Field[] fields) => this.fields = fields;

    /// <summary>The underlying type of a declared struct, whose fields may lead back to it.</summary>
    public StructType(Type clr) => Adopt(clr);

    public override Kind Kind => Kind.Struct;

    public Field[] Fields => fields ??= MemberReader.Fields(Clr);

    public override nint Size => Layout.Size;

    public override int Align => Layout.Align;

    public override nint PointerBytes => Layout.PointerBytes;

    public override bool IsComparable => Array.TrueForAll(Fields, static each => each.Type.IsComparable);

    /// <summary>Where each field is in Go's layout.</summary>
    public nint[] Offsets => Layout.Offsets;

    /// <summary>Where each field is in the CLR's layout, or -1 if it has no storage.</summary>
    public int[] ClrOffsets => clrOffsets ??= ReadClrOffsets();

    private StructLayout Layout => layout ??= new(Fields);

    /// <summary>
    /// Refuses to view a struct, or a pointer to one, as a type that Go finds alike but that the CLR lays out otherwise.
    /// Only a declared struct leaves out its fields of no size, or keeps the order of a slice's header.
    /// </summary>
    public static void RequireAlike(GoType from, GoType to)
    {
        if (from.Kind == Kind.Pointer && to.Kind == Kind.Pointer) (from, to) = (((ContainerType)from.Underlying).Element, ((ContainerType)to.Underlying).Element);
        if (from.Underlying is not StructType a || to.Underlying is not StructType b || a.Size == 0 || a == b) return;
        if (!a.ClrOffsets.AsSpan().SequenceEqual(b.ClrOffsets)) throw RuntimeErrors.Unsupported($"converting {from} to {to}, which store their fields differently on .NET,");
    }

    internal override string Identity()
    {
        var text = new StringBuilder("struct");
        foreach (var field in Fields)
        {
            text.Append(field.IsEmbedded ? '+' : ' ').Append(field.Name.Key).Append(' ').Append(field.Type.Id);
            text.Append(' ').Append(field.Tag.Length).Append(' ').Append(field.Tag);
        }
        return text.ToString();
    }

    protected override Type MakeClr() => StructBuilder.Build(this);

    private int[] ReadClrOffsets()
    {
        // Another package's twin of an unnamed struct may name its storage differently, so the names come from the CLR type in use.
        var own = Clr.IsDefined(typeof(StructAttribute), inherit: false) && Id != 0 ? MemberReader.Fields(Clr) : Fields;
        var offsets = new int[own.Length];
        for (int i = 0; i < offsets.Length; i++) offsets[i] = own[i].Storage is { } storage ? ClrInternals.OffsetOf(Clr.GetField(storage)!) : -1;
        return offsets;
    }
}
