namespace Go;

/// <summary>A range decodes UTF-8, and gives U+FFFD for each bad byte.</summary>
public static partial class main_ {
    public static void main() {
        foreach (var (i, r) in S([
            0x61, 0xc3, 0xa9, 0xe4, 0xb8, 0x96, 0xf0, 0x9f, 0x98, 0x80, 0xff, 0xe4,
            0xb8, 0x7a, 0xed, 0xa0, 0x80, 0xc0, 0x80,
        ]).Runes()) {
            Println([ToAny<nint>(i), ToAny<int>(r)]);
        }
        nint n = 0;
        foreach (var (_, _) in S("日本語"u8).Runes()) {
            n++;
        }
        Println([ToAny<nint>(n)]);
    }
}
