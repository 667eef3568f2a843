using System;

namespace Golib;

/// <summary>Package internal/bytealg, on .NET's vectorised span methods.</summary>
public static class ByteSearch
{
    public static nint Compare(Str a, Str b) => Math.Sign(a.Span.SequenceCompareTo(b.Span));

    public static nint Compare(Slice<byte> a, Slice<byte> b) => Compare(a.AsStr(), b.AsStr());

    public static bool Equal(Slice<byte> a, Slice<byte> b) => a.AsStr() == b.AsStr();

    public static nint Count(Str text, byte value) => text.Span.Count(value);

    public static nint Count(Slice<byte> bytes, byte value) => Count(bytes.AsStr(), value);

    public static nint Index(Str text, Str part) => text.Span.IndexOf(part.Span);

    public static nint Index(Slice<byte> bytes, Slice<byte> part) => Index(bytes.AsStr(), part.AsStr());

    public static nint Index(Str text, byte value) => text.Span.IndexOf(value);

    public static nint Index(Slice<byte> bytes, byte value) => Index(bytes.AsStr(), value);

    public static nint LastIndex(Str text, byte value) => text.Span.LastIndexOf(value);

    public static nint LastIndex(Slice<byte> bytes, byte value) => LastIndex(bytes.AsStr(), value);

    /// <summary>Bytes that need not be zero, with the capacity of Go's size class.</summary>
    public static Slice<byte> Uninitialized(nint length)
    {
        if ((ulong)length > Heap.MostBytes) Throw.Runtime("makeslice: len out of range");
        return Builtin.SliceOf(Heap.UninitializedBytes(Growth.RoundUp(length))).Sub(0, length);
    }
}
