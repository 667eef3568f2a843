namespace Golib;

/// <summary>Go's <c>uintptr</c>, which must be another type than <c>uint</c>.</summary>
public struct Uintptr(nuint value)
{
    public nuint v = value;
}
