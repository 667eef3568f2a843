namespace Go;

/// <summary>A narrow intermediate result is cut before it is used.</summary>
public static partial class main_ {
    public static void main() {
        byte a = 200;
        byte b = 100;
        sbyte c = -128;
        ushort d = 65535;
        Println([ToAny<byte>((byte)((byte)(a + b) / 2)), ToAny<byte>((byte)((byte)(a + b) >> 1)), ToAny<bool>((byte)(a + b) < a), ToAny<byte>((byte)(~a)), ToAny<byte>((byte)(0 - a)), ToAny<byte>((byte)((byte)(a << 1) >> 1)), ToAny<nint>((nint)(byte)(a * b)), ToAny<byte>((byte)((byte)(b - a) % 7))]);
        Println([ToAny<bool>((sbyte)(c - 1) > 0), ToAny<sbyte>((sbyte)(-c)), ToAny<ushort>((ushort)(d * d)), ToAny<bool>((ushort)(d + 1) == 0), ToAny<uint>((uint)(ushort)(d << 4))]);
    }
}
