using System.Collections.Generic;
using System.Runtime.CompilerServices;
using static Golib.LayoutMap;

namespace Golib;

/// <summary>Reads a value as another type that Go lays out alike and the CLR does not, part by part.</summary>
internal static class Rearranged<From, To>
{
    private static readonly List<(Content Content, nint From, nint To)>? moves = Moves(TypeTable.Of(typeof(From)), TypeTable.Of(typeof(To)));

    private static readonly bool splits = TypeTable.Of(typeof(From)).Kind == Kind.Interface && InterfaceWords<To>.Fits;
    private static readonly InterfaceType? joined = TypeTable.Of(typeof(To)).Underlying is InterfaceType contract && InterfaceWords<From>.Fits ? contract : null;

    public static To Copy(ref byte source)
    {
        if (splits) return InterfaceWords<To>.Split(Unsafe.As<byte, Any>(ref source));
        if (joined != null) return Builtin.Cast<Any, To>(InterfaceWords<From>.Join(ref Unsafe.As<byte, From>(ref source)).As(joined));
        if (moves == null) Refuse(typeof(From), typeof(To));
        To copy = default!;
        foreach (var move in moves)
        {
            ref byte from = ref Unsafe.Add(ref source, move.From), to = ref Unsafe.Add(ref Unsafe.As<To, byte>(ref copy), move.To);
            if (move.Content == Content.Pointer) Unsafe.As<byte, RawPtr>(ref to) = Unsafe.As<byte, RawPtr>(ref from);
            else if (move.Content == Content.Reference) Unsafe.As<byte, object?>(ref to) = Unsafe.As<byte, object?>(ref from);
            else if (move.Content == Content.Interface) Unsafe.As<byte, Any>(ref to) = Unsafe.As<byte, Any>(ref from);
            else to = from;
        }
        return copy;
    }
}
