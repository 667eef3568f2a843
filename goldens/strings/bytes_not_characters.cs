namespace Go;

/// <summary>A string is indexed, sliced and compared by its bytes.</summary>
public static partial class main_ {
    public static void main() {
        var s = S("héllo, 世界"u8);
        Println([ToAny<nint>(s.Len), ToAny<byte>(s[1]), ToAny<byte>(s[2]), ToAny<Str>(s.Sub(0, 1)), ToAny<Str>(s.Sub(8)), ToAny<Str>(s.Sub(3, 6)), ToAny<nint>(s.Sub(1, 2).Len), ToAny<bool>(s.Sub(s.Len) == default(Str))]);
        var a = S("\uffff"u8);
        var b = S("𐀀"u8);
        Println([ToAny<bool>(a < b), ToAny<bool>(s > S("hz"u8)), ToAny<bool>(s.Sub(0, 1) < s), ToAny<bool>(s + S("!"u8) == S("héllo, 世界!"u8))]);
        s += s.Sub(0, 1);
        Println([ToAny<Str>(s)]);
    }
}
