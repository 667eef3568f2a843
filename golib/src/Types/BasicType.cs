using System;

namespace Golib;

/// <summary>A predeclared type other than an interface, or <c>unsafe.Pointer</c>.</summary>
internal sealed class BasicType(Kind kind, string name, int size) : GoType
{
    public readonly string Name = name;

    public override Kind Kind => kind;

    public override nint Size => size;

    public override int Align => kind == Kind.Complex64 ? 4 : Math.Min(size, 8);

    public override nint PointerBytes => kind is Kind.String or Kind.UnsafePointer ? 8 : 0;

    public static BasicType? For(Type clr) =>
        clr == typeof(Str) ? new(Kind.String, "string", 16)
        : clr == typeof(bool) ? new(Kind.Bool, "bool", 1)
        : clr == typeof(nint) ? new(Kind.Int, "int", 8)
        : clr == typeof(sbyte) ? new(Kind.Int8, "int8", 1)
        : clr == typeof(short) ? new(Kind.Int16, "int16", 2)
        : clr == typeof(int) ? new(Kind.Int32, "int32", 4)
        : clr == typeof(long) ? new(Kind.Int64, "int64", 8)
        : clr == typeof(nuint) ? new(Kind.Uint, "uint", 8)
        : clr == typeof(byte) ? new(Kind.Uint8, "uint8", 1)
        : clr == typeof(ushort) ? new(Kind.Uint16, "uint16", 2)
        : clr == typeof(uint) ? new(Kind.Uint32, "uint32", 4)
        : clr == typeof(ulong) ? new(Kind.Uint64, "uint64", 8)
        : clr == typeof(Uintptr) ? new(Kind.Uintptr, "uintptr", 8)
        : clr == typeof(float) ? new(Kind.Float32, "float32", 4)
        : clr == typeof(double) ? new(Kind.Float64, "float64", 8)
        : clr == typeof(Complex64) ? new(Kind.Complex64, "complex64", 8)
        : clr == typeof(Complex128) ? new(Kind.Complex128, "complex128", 16)
        : clr == typeof(RawPtr) ? new(Kind.UnsafePointer, "unsafe.Pointer", 8)
        : null;

    internal override string Identity() => Name;
}
