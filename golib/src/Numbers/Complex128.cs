using System;

namespace Golib;

public readonly struct Complex128(double re, double im)
{
    public readonly double Re = re, Im = im;

    public static Complex128 operator +(Complex128 a, Complex128 b) => new(a.Re + b.Re, a.Im + b.Im);

    public static Complex128 operator -(Complex128 a, Complex128 b) => new(a.Re - b.Re, a.Im - b.Im);

    public static Complex128 operator -(Complex128 a) => new(-a.Re, -a.Im);

    public static Complex128 operator *(Complex128 a, Complex128 b) => new(a.Re * b.Re - a.Im * b.Im, a.Re * b.Im + a.Im * b.Re);

    /// <summary>Smith's method, with C99's rules for infinities and zeros where that gives no number.</summary>
    public static Complex128 operator /(Complex128 a, Complex128 b)
    {
        bool isWide = Math.Abs(b.Re) >= Math.Abs(b.Im);
        double ratio = isWide ? b.Im / b.Re : b.Re / b.Im;
        double scale = isWide ? b.Re + ratio * b.Im : b.Im + ratio * b.Re;
        Complex128 quotient = isWide
            ? new((a.Re + a.Im * ratio) / scale, (a.Im - a.Re * ratio) / scale)
            : new((a.Re * ratio + a.Im) / scale, (a.Im * ratio - a.Re) / scale);
        if (!quotient.IsNaN) return quotient;
        if (b == default && !a.IsNaN) return a.Times(Math.CopySign(double.PositiveInfinity, b.Re));
        if (a.IsInfinite && b.IsFinite) return (a.Direction * b.Conjugate).Times(double.PositiveInfinity);
        return b.IsInfinite && a.IsFinite ? (a * b.Direction.Conjugate).Times(0) : quotient;
    }

    public static bool operator ==(Complex128 a, Complex128 b) => a.Re == b.Re && a.Im == b.Im;

    public static bool operator !=(Complex128 a, Complex128 b) => !(a == b);

    public override bool Equals(object? other) => other is Complex128 number && this == number;

    public override int GetHashCode() => HashCode.Combine(Re, Im);

    private bool IsNaN => double.IsNaN(Re) && double.IsNaN(Im);

    private bool IsInfinite => double.IsInfinity(Re) || double.IsInfinity(Im);

    private bool IsFinite => double.IsFinite(Re) && double.IsFinite(Im);

    private Complex128 Conjugate => new(Re, -Im);

    /// <summary>One for each infinite part and zero for each other, with its sign.</summary>
    private Complex128 Direction => new(Math.CopySign(double.IsInfinity(Re) ? 1 : 0, Re), Math.CopySign(double.IsInfinity(Im) ? 1 : 0, Im));

    private Complex128 Times(double factor) => new(factor * Re, factor * Im);
}
