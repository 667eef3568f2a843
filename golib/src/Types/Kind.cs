namespace Golib;

/// <summary>The kinds of Go type, numbered as <c>reflect.Kind</c> is.</summary>
public enum Kind : byte
{
    Bool = 1,
    Int, Int8, Int16, Int32, Int64,
    Uint, Uint8, Uint16, Uint32, Uint64, Uintptr,
    Float32, Float64, Complex64, Complex128,
    Array, Chan, Func, Interface, Map, Pointer, Slice, String, Struct, UnsafePointer,
}
