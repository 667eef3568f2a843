using System;
using System.Buffers;
using System.Globalization;
using System.Text;

namespace Golib;

internal static class Quoting
{
    private const string Escaped = "\a\b\f\n\r\t\v\"\\", Escapes = "abfnrtv\"\\";

    /// <summary>A Go string literal, as <c>strconv.Quote</c> writes it.</summary>
    public static string Quote(ReadOnlySpan<byte> bytes)
    {
        var text = new StringBuilder("\"");
        while (!bytes.IsEmpty)
        {
            bool isValid = Rune.DecodeFromUtf8(bytes, out var rune, out int width) == OperationStatus.Done;
            text.Append(isValid ? Spell(rune) : $"\\x{bytes[0]:x2}");
            bytes = bytes[(isValid ? width : 1)..];
        }
        return text.Append('"').ToString();
    }

    private static string Spell(Rune rune) =>
        rune.IsAscii && Escaped.IndexOf((char)rune.Value) is >= 0 and var index ? "\\" + Escapes[index]
        : IsPrintable(rune) ? rune.ToString()
        : rune.IsAscii ? $"\\x{rune.Value:x2}"
        : rune.IsBmp ? $"\\u{rune.Value:x4}"
        : $"\\U{rune.Value:x8}";

    private static bool IsPrintable(Rune rune) => rune.Value == ' '
        || Rune.GetUnicodeCategory(rune) is not (>= UnicodeCategory.SpaceSeparator and <= UnicodeCategory.PrivateUse or UnicodeCategory.OtherNotAssigned);
}
