using System;

namespace Golib;

internal sealed class PointerType(GoType element) : ContainerType(element)
{
    public override Kind Kind => Kind.Pointer;

    public override nint Size => 8;

    internal override string Identity() => "*" + Element.Id;

    protected override Type MakeClr() => typeof(Ptr<>).MakeGenericType(Element.Clr);
}
