using System;

namespace Golib;

/// <remarks>Go multiplies and divides these in double precision, and rounds once.</remarks>
public readonly struct Complex64(float re, float im)
{
    public readonly float Re = re, Im = im;

    public static explicit operator Complex128(Complex64 a) => new(a.Re, a.Im);

    public static explicit operator Complex64(Complex128 a) => new((float)a.Re, (float)a.Im);

    public static Complex64 operator +(Complex64 a, Complex64 b) => new(a.Re + b.Re, a.Im + b.Im);

    public static Complex64 operator -(Complex64 a, Complex64 b) => new(a.Re - b.Re, a.Im - b.Im);

    public static Complex64 operator -(Complex64 a) => new(-a.Re, -a.Im);

    public static Complex64 operator *(Complex64 a, Complex64 b) => (Complex64)((Complex128)a * (Complex128)b);

    public static Complex64 operator /(Complex64 a, Complex64 b) => (Complex64)((Complex128)a / (Complex128)b);

    public static bool operator ==(Complex64 a, Complex64 b) => a.Re == b.Re && a.Im == b.Im;

    public static bool operator !=(Complex64 a, Complex64 b) => !(a == b);

    public override bool Equals(object? other) => other is Complex64 number && this == number;

    public override int GetHashCode() => HashCode.Combine(Re, Im);
}
