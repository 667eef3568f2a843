using System.Collections.Generic;
using System.Runtime.CompilerServices;
using static Golib.LayoutMap;

namespace Golib;

/// <summary>Reads a value as another type that Go lays out alike and the CLR does not, part by part.</summary>
internal static class Rearranged<From, To>
{
    private static readonly List<(Content Content, nint From, nint To)>? moves = Moves(TypeTable.Of(typeof(From)), TypeTable.Of(typeof(To)));

    public static To Copy(ref byte source)
    {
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
