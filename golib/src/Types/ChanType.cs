using System;

namespace Golib;

/// <summary>Numbered as <c>reflect.ChanDir</c> is.</summary>
internal enum ChanDirection { Receive = 1, Send, Both }

internal sealed class ChanType(GoType element, ChanDirection direction) : ContainerType(element)
{
    public readonly ChanDirection Direction = direction;

    private ValueOps? elementOps;

    public override Kind Kind => Kind.Chan;

    public override nint Size => 8;

    public Channel Make(nint size) => (elementOps ??= ValueOps.For(Element.Clr)).NewChannel(size);

    internal override string Identity() => "chan " + (int)Direction + " " + Element.Id;

    protected override Type MakeClr() => (Direction switch
    {
        ChanDirection.Receive => typeof(RecvChan<>),
        ChanDirection.Send => typeof(SendChan<>),
        _ => typeof(Chan<>),
    }).MakeGenericType(Element.Clr);
}
