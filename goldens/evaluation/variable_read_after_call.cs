namespace Go;

/// <summary>A variable beside a call that changes it is read after the call.</summary>
public static partial class main_ {
    public static nint fill(Ptr<nint> p) {
        p.V = 42;
        return 1;
    }

    public static (nint, nint) filled() {
        nint v = default;
        var t_ = fill(OnStack(ref v));
        return (v, t_);
    }

    public static void main() {
        var t_ = filled();
        Println([ToAny<nint>(t_.Item1), ToAny<nint>(t_.Item2)]);
        nint v = 0;
        var t2_ = fill(OnStack(ref v));
        var s = Elements<nint>(NewOnStack(ArrayOf<Array2<nint>, nint>([v, t2_]), out var t3_).Raw, 2);
        nint w = 0;
        var t4_ = fill(OnStack(ref w));
        var sum = w + t4_;
        Println([ToAny<nint>(s[0]), ToAny<nint>(sum)]);
    }
}
