using System;

namespace Golib;

/// <summary>A declared type, or an instance of a generic one.</summary>
internal sealed class NamedType : GoType
{
    public readonly GoTypeAttribute Declaration;

    /// <summary>Null for <c>error</c>.</summary>
    public readonly PackageAttribute? Package;

    public readonly GoType[] Arguments;

    private GoType? underlying;
    private Method[]? declaredMethods;

    public NamedType(Type clr, GoTypeAttribute declaration)
    {
        Adopt(clr);
        Declaration = declaration;
        Package = MemberReader.PackageOf(clr);
        Arguments = TypeTable.Of(clr.GenericTypeArguments);
    }

    public override GoType Underlying => underlying ?? ReadUnderlying();

    private GoType ReadUnderlying() => underlying = Declaration switch
    {
        StructAttribute => new StructType(Clr),
        InterfaceAttribute => TypeTable.Intern(new InterfaceType(MemberReader.InterfaceMethods(Clr))),
        _ => TypeTable.Of(MemberReader.Wrapped(Clr)).Underlying,
    };

    public override Kind Kind => Underlying.Kind;

    public override nint Size => Underlying.Size;

    public override int Align => Underlying.Align;

    public override nint PointerBytes => Underlying.PointerBytes;

    public override bool IsComparable => Underlying.IsComparable;

    public Method[] DeclaredMethods => declaredMethods ??= MemberReader.DeclaredMethods(Clr);

    internal override string Identity() => "named " + Package?.Path + " " + Clr.Name + " " + TypeTable.Ids(Arguments);
}
