using System;
using System.Globalization;
using System.Text;

namespace Golib;

public static partial class Builtin
{
    public static void Print(ReadOnlySpan<Any> values) => Printer.Write(values, spaced: false);

    public static void Println(ReadOnlySpan<Any> values) => Printer.Write(values, spaced: true);

    /// <summary>What <c>print</c> shows of an interface: its itab and its data.</summary>
    public static unsafe Any InterfaceWords(Any value) => ToAny(Str.From($"(0x{(nuint)value.Tab:x},0x{Pointers.Address(value.Data):x})"));
}

/// <summary>Writes values as Go's runtime does, for <c>print</c> and for the report of a panic.</summary>
sealed class Printer
{
    byte[] buffer = new byte[128];
    int length;

    public ReadOnlySpan<byte> Bytes => new(buffer, 0, length);

    public static void Write(ReadOnlySpan<Any> values, bool spaced)
    {
        var text = new Printer();
        for (int i = 0; i < values.Length; i++)
        {
            if (spaced && i > 0) text.Add(" "u8);
            text.Add(values[i]);
        }
        if (spaced) text.Add("\n"u8);
        Kernel.Write(Kernel.StandardError, text.Bytes);
    }

    public void Add(string text) => Add(Encoding.UTF8.GetBytes(text));

    /// <summary>A value of a named type shows the type. Further lines are indented, so that none can pass for a traceback's.</summary>
    public void AddPanicValue(Any value)
    {
        if (value.Type is not { } type)
        {
            Add("nil");
            return;
        }
        if (type.Kind is not (>= Kind.Bool and <= Kind.Complex128 or Kind.String))
        {
            Add($"({type}) {Hex(AddressOf(value))}");
            return;
        }
        var (open, close) = !$"{type}".Contains('.') ? ("", "")
            : type.Kind == Kind.String ? ($"{type}(\"", "\")")
            : type.Kind is Kind.Complex64 or Kind.Complex128 ? ($"{type}", "")
            : ($"{type}(", ")");
        var plain = new Printer();
        plain.Add(value);
        Add(open);
        foreach (byte next in plain.Bytes) Add(next == '\n' ? "\n\t"u8 : [next]);
        Add(close);
    }

    void Add(ReadOnlySpan<byte> bytes)
    {
        if (length + bytes.Length > buffer.Length) Array.Resize(ref buffer, 2 * (length + bytes.Length));
        bytes.CopyTo(new Span<byte>(buffer, length, bytes.Length));
        length += bytes.Length;
    }

    void Add(Any value)
    {
        if (value.IsNil) Add("(0x0,0x0)"u8);
        else if (value.Type!.Kind == Kind.String) Add(Read<Str>(value).Span);
        else Add(Integer(value) ?? Other(value));
    }

    static string? Integer(Any value) => value.Type!.Kind switch
    {
        Kind.Bool => Read<bool>(value) ? "true" : "false",
        Kind.Int or Kind.Int64 => Read<long>(value).ToString(),
        Kind.Int8 => Read<sbyte>(value).ToString(),
        Kind.Int16 => Read<short>(value).ToString(),
        Kind.Int32 => Read<int>(value).ToString(),
        Kind.Uint or Kind.Uint64 or Kind.Uintptr => Read<ulong>(value).ToString(),
        Kind.Uint8 => Read<byte>(value).ToString(),
        Kind.Uint16 => Read<ushort>(value).ToString(),
        Kind.Uint32 => Read<uint>(value).ToString(),
        _ => null,
    };

    static string Other(Any value) => value.Type!.Kind switch
    {
        Kind.Float32 => Float(Read<float>(value)),
        Kind.Float64 => Float(Read<double>(value)),
        Kind.Complex64 => Complex(Float(Read<Complex64>(value).Re), Float(Read<Complex64>(value).Im)),
        Kind.Complex128 => Complex(Float(Read<Complex128>(value).Re), Float(Read<Complex128>(value).Im)),
        Kind.Slice when Read<Slice<byte>>(value) is var slice => $"[{slice.Len}/{slice.Cap}]{Hex(Pointers.Address(new(slice.Owner, slice.Offset)))}",
        _ => Hex(AddressOf(value)),
    };

    /// <summary>The value as a type of the same layout.</summary>
    static T Read<T>(Any value) => InterfaceData.Unpack<T>(value.Data);

    static nuint AddressOf(Any value) => Pointers.Address(value.Data);

    static string Hex(nuint number) => $"0x{number:x}";

    static string Complex(string real, string imaginary) => $"({real}{(imaginary[0] is '+' or '-' ? "" : "+")}{imaginary}i)";

    /// <summary>The shortest digits that give the number back, laid out as by <c>%g</c>.</summary>
    static string Float(IFormattable number)
    {
        string text = number.ToString("R", CultureInfo.InvariantCulture);
        if (text is "NaN" or "0" or "-0") return text;
        string sign = text[0] == '-' ? "-" : "";
        if (text.EndsWith('y')) return sign == "" ? "+Inf" : "-Inf";

        string[] parts = text.TrimStart('-').Split('E');
        string digits = parts[0].Replace(".", "");
        int whole = parts[0].Contains('.') ? parts[0].IndexOf('.') : digits.Length;
        int exponent = whole - 1 - (digits.Length - digits.TrimStart('0').Length) + (parts.Length > 1 ? int.Parse(parts[1]) : 0);
        digits = digits.Trim('0');
        return sign + exponent switch
        {
            < -4 or >= 6 => $"{WithPoint(digits, 1)}e{exponent:+00;-00}",
            < 0 => "0." + new string('0', -exponent - 1) + digits,
            _ => WithPoint(digits, exponent + 1),
        };
    }

    static string WithPoint(string digits, int whole) => digits.Length > whole ? digits.Insert(whole, ".") : digits.PadRight(whole, '0');
}
