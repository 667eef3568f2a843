using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Golib;

public static partial class Builtin
{
    /// <summary>A string literal. The bytes must be data in the assembly, which does not move.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static unsafe Str S(ReadOnlySpan<byte> literal) =>
        literal.IsEmpty ? default : new(Anchor.Owner, (nint)Unsafe.AsPointer(ref MemoryMarshal.GetReference(literal)) - Anchor.Base, literal.Length);

    /// <summary><c>string(slice)</c> for bytes or runes.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Str ToStr<T>(Slice<T> slice) =>
        Unsafe.SizeOf<T>() == 1 ? Str.From(slice.AsStr().Span) : Encode(Unsafe.BitCast<Slice<T>, Slice<int>>(slice).Span);

    /// <summary>The sum of three or more strings, with no string between.</summary>
    public static Str Concat(params ReadOnlySpan<Str> parts)
    {
        nint length = 0;
        foreach (ref readonly var part in parts) length += part.Len;
        foreach (ref readonly var part in parts)
        {
            if (part.Len == length) return part;
        }
        var bytes = Heap.UninitializedBytes(length);
        var rest = bytes.AsSpan();
        foreach (ref readonly var part in parts)
        {
            part.Span.CopyTo(rest);
            rest = rest[(int)part.Len..];
        }
        return new(bytes);
    }

    public static Str RuneToStr(long rune)
    {
        Span<byte> bytes = stackalloc byte[4];
        return Str.From(bytes[..ValidRune(rune).EncodeToUtf8(bytes)]);
    }

    public static Slice<byte> ToBytes(Str text)
    {
        var bytes = MakeSlice<byte>(text.Len, Growth.RoundUp(text.Len));
        Heap.Move<byte>(bytes.Data, text.Data, text.Len);
        return bytes;
    }

    public static Slice<int> ToRunes(Str text)
    {
        nint count = 0;
        foreach (var _ in text.Runes()) count++;
        var runes = MakeSlice<int>(count, Growth.RoundUp(count * sizeof(int)) / sizeof(int));
        count = 0;
        foreach (var (_, rune) in text.Runes()) runes[count++] = rune;
        return runes;
    }

    public static Slice<T> ToBytes<T>(Str text) => Unsafe.BitCast<Slice<byte>, Slice<T>>(ToBytes(text));

    public static Slice<T> ToRunes<T>(Str text) => Unsafe.BitCast<Slice<int>, Slice<T>>(ToRunes(text));

    private static Str Encode(ReadOnlySpan<int> runes)
    {
        nint length = 0;
        foreach (int rune in runes) length += ValidRune(rune).Utf8SequenceLength;
        var bytes = Heap.UninitializedBytes(length);
        int written = 0;
        foreach (int rune in runes) written += ValidRune(rune).EncodeToUtf8(bytes.AsSpan(written));
        return new(bytes);
    }

    private static Rune ValidRune(long value) => value == (int)value && Rune.TryCreate((int)value, out var rune) ? rune : Rune.ReplacementChar;
}
