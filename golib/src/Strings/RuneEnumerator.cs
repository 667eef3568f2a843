using System.Buffers;
using System.Runtime.CompilerServices;
using System.Text;

namespace Golib;

/// <summary><c>range</c> over a string.</summary>
public struct RuneEnumerator(Str text)
{
    private nint index, next;
    private int rune;

    public readonly (nint, int) Current => (index, rune);

    public readonly RuneEnumerator GetEnumerator() => this;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool MoveNext()
    {
        index = next;
        if ((nuint)index >= (nuint)text.Len) return false;
        rune = text[index];
        int width = 1;
        if (rune >= 0x80) (rune, width) = Decode(text.Data.Add(index), text.Len - index);
        next = index + width;
        return true;
    }

    // .NET skips as much of an invalid sequence as could have been valid. Go skips one byte.
    private static (int Rune, int Width) Decode(RawPtr start, nint length) =>
        Rune.DecodeFromUtf8(new Str(start.Owner, start.Offset, length).Span, out var rune, out int width) == OperationStatus.Done
            ? (rune.Value, width)
            : (Rune.ReplacementChar.Value, 1);
}
