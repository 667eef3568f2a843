namespace Go;

/// <summary>Arithmetic wraps at each type's own width.</summary>
public static partial class main_ {
    public static void main() {
        sbyte a = 127;
        byte b = 200;
        short c = -32768;
        uint d = default;
        var e = (long)9223372036854775807;
        a++;
        d--;
        Println([ToAny<sbyte>(a), ToAny<byte>((byte)(b + b)), ToAny<short>((short)(c - 1)), ToAny<short>((short)(-c)), ToAny<uint>(d), ToAny<uint>(d * d), ToAny<long>(e + 1), ToAny<long>(e * 3)]);
    }
}
