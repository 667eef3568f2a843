namespace Go;

/// <summary>A call in a left-hand index runs before a call on the right, and only once.</summary>
public static partial class main_ {
    public static nint step(Str name, nint n) {
        Print([ToAny<Str>(name), ToAny<Str>(S(" "u8))]);
        return n;
    }

    public static void main() {
        var s = Elements<nint>(NewOnStack(ArrayOf<Array3<nint>, nint>([0, 0, 0]), out var t_).Raw, 3);
        var m = new Map<nint, nint>();
        var t2_ = step(S("index"u8), 1);
        var t3_ = step(S("value"u8), 5);
        s[t2_] = t3_;
        m.Set(step(S("key"u8), 1), step(S("value"u8), 6));
        var t4_ = step(S("a"u8), 0);
        var t5_ = step(S("b"u8), 2);
        var t6_ = step(S("c"u8), 7);
        var t7_ = step(S("d"u8), 8);
        s[t4_] = t6_;
        m.Set(t5_, t7_);
        var t8_ = step(S("once"u8), 1);
        var t9_ = step(S("more"u8), 1);
        s[t8_] += t9_;
        var t10_ = step(S("once"u8), 1);
        m.Slot(t10_)++;
        Println([ToAny<nint>(s[0]), ToAny<nint>(s[1]), ToAny<nint>(m.Get((nint)1)), ToAny<nint>(m.Get((nint)2))]);
    }
}
