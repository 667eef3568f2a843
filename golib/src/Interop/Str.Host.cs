namespace Golib;

// Converted code has no value of type string, so these take no part in its overload resolution.
public readonly partial struct Str
{
    /// <summary>Encodes text as UTF-8. Null is the empty string.</summary>
    public static implicit operator Str(string? text) => text == null ? default : From(text);

    /// <summary>Decodes the bytes as UTF-8, with U+FFFD for those that are invalid.</summary>
    public static implicit operator string(Str text) => text.ToString();
}
