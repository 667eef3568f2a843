namespace Go;

/// <summary>A conversion extends by the source's sign, then cuts.</summary>
public static partial class main_ {
    public static void main() {
        sbyte a = -1;
        var b = (uint)0xffffff80;
        nint c = -300;
        Println([ToAny<byte>((byte)a), ToAny<ushort>((ushort)a), ToAny<ulong>((ulong)a), ToAny<nuint>((nuint)a), ToAny<Uintptr>(new Uintptr((nuint)a))]);
        Println([ToAny<sbyte>((sbyte)b), ToAny<int>((int)b), ToAny<long>((long)b), ToAny<nint>((nint)b), ToAny<nint>((nint)(int)b), ToAny<nuint>((nuint)(int)b)]);
        Println([ToAny<byte>((byte)c), ToAny<sbyte>((sbyte)c), ToAny<uint>((uint)c), ToAny<int>((int)c)]);
    }
}
