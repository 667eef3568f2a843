namespace Go;

/// <summary>Every right-hand side is evaluated before anything is assigned.</summary>
public static partial class main_ {
    public static void main() {
        nint a = 1;
        nint b = 2;
        nint c = 3;
        var t_ = b;
        var t2_ = c;
        var t3_ = a;
        a = t_;
        b = t2_;
        c = t3_;
        var s = Elements<nint>(NewOnStack(ArrayOf<Array3<nint>, nint>([10, 20, 30]), out var t4_).Raw, 3);
        var t5_ = s[2];
        var t6_ = s[0];
        s[0] = t5_;
        s[2] = t6_;
        nint i = 0;
        var t7_ = i;
        i = 1;
        s[t7_] = 99;
        var t8_ = s[0] + 1;
        var t9_ = s[0] + 2;
        s[0] = t8_;
        s[0] = t9_;
        Println([ToAny<nint>(a), ToAny<nint>(b), ToAny<nint>(c), ToAny<nint>(i), ToAny<nint>(s[0]), ToAny<nint>(s[1]), ToAny<nint>(s[2])]);
    }
}
