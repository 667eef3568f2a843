using System.Runtime.InteropServices;

namespace Golib;

/// <summary>Any object, seen as bytes. Offsets count from <see cref="First"/>.</summary>
/// <remarks>The fields overlap so that the JIT assumes that an access through one may touch any field of any object.</remarks>
[StructLayout(LayoutKind.Explicit)]
public sealed class RawData
{
    /// <summary>The offset of the first element of a CLR array, which follows its length.</summary>
    public const int ArrayStart = 8;

    [FieldOffset(0)] public byte First;
    [FieldOffset(0)] public sbyte Overlap;
}
