namespace Go;

/// <summary>A value assigned to the blank identifier is still evaluated.</summary>
public static partial class main_ {
    public static nint note(Str s) {
        Println([ToAny<Str>(s)]);
        return s.Len;
    }

    public static nint second(nint blank_, nint b, Str blank2_) {
        return b;
    }

    public static void unnamed(nint blank_, Str blank2_) {
    }

    public static void main() {
        note(S("assigned"u8));
        var t_ = note(S("left"u8));
        var t2_ = note(S("right"u8));
        var n = t2_;
        var t3_ = note(S("a"u8));
        var t4_ = note(S("b"u8));
        unnamed(note(S("argument"u8)), default);
        Println([ToAny<nint>(second(1, n, default))]);
    }

    static void Variables1_() {
        note(S("package level"u8));
    }
}
