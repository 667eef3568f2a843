namespace Go;

/// <summary>The callee is evaluated before a multi-value argument.</summary>
public static partial class main_ {
    public static Func<nint, nint, nint> callee() {
        Println([ToAny<Str>(S("callee"u8))]);
        return (a, b) => {
            return a - b;
        };
    }

    public static (nint, nint) arguments() {
        Println([ToAny<Str>(S("arguments"u8))]);
        return (5, 3);
    }

    public static void main() {
        var t_ = callee();
        var t2_ = arguments();
        var t3_ = t_(t2_.Item1, t2_.Item2);
        Println([ToAny<nint>(t3_)]);
    }
}
