using fmt = Go.fmt_;

namespace Go;

/// <summary>Two imports may end in the same element.</summary>
public static partial class main_ {
    public static void main() {
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(math_rand_.Rand.Intn(math_rand_.New(math_rand_.NewSource(1)), 1000)) }));
        var t_ = MakeSlice<byte>(4);
        var t2_ = crypto_rand_.Read(t_);
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(t2_.Item1), t2_.Item2.v }));
    }
}
