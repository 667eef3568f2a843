using System;

namespace Golib;

internal sealed class MapType(GoType key, GoType element) : ContainerType(element)
{
    public readonly GoType Key = key;

    public override Kind Kind => Kind.Map;

    public override nint Size => 8;

    public override bool IsComparable => false;

    internal override string Identity() => "map " + Key.Id + " " + Element.Id;

    protected override Type MakeClr() => typeof(Map<,>).MakeGenericType(Key.Clr, Element.Clr);
}
