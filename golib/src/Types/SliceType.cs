using System;

namespace Golib;

internal sealed class SliceType(GoType element) : ContainerType(element)
{
    public override Kind Kind => Kind.Slice;

    public override nint Size => 24;

    public override bool IsComparable => false;

    internal override string Identity() => "[]" + Element.Id;

    protected override Type MakeClr() => typeof(Slice<>).MakeGenericType(Element.Clr);
}
