namespace Go;

/// <summary>Every binary operator has an assigning form.</summary>
public static partial class main_ {
    public static void main() {
        byte n = 250;
        n += 10;
        Println([ToAny<byte>(n)]);
        n -= 5;
        n *= 3;
        Println([ToAny<byte>(n)]);
        n /= 2;
        n %= 100;
        Println([ToAny<byte>(n)]);
        n <<= 3;
        n >>= 1;
        Println([ToAny<byte>(n)]);
        n |= 0x83;
        n &= 0xf7;
        n ^= 0x11;
        n = (byte)(n & ~(byte)0x2);
        Println([ToAny<byte>(n)]);
    }
}
