namespace Go;

/// <summary>Several results can be returned, passed on and named.</summary>
public static partial class main_ {
    public static (nint, nint) divide(nint a, nint b) {
        nint quotient = default;
        nint rest = default;
        quotient = Div(a, b);
        rest = Rem(a, b);
        return (quotient, rest);
    }

    public static (nint, nint) swapped(nint a, nint b) {
        nint x = default;
        nint y = default;
        var t_ = a;
        var t2_ = b;
        x = t_;
        y = t2_;
        return (y, x);
    }

    public static (Any, Any) boxed() {
        var t_ = divide(9, 4);
        return (ToAny<nint>(t_.Item1), ToAny<nint>(t_.Item2));
    }

    public static void main() {
        var t_ = divide(17, 5);
        var t2_ = swapped(t_.Item1, t_.Item2);
        Println([ToAny<nint>(t2_.Item1), ToAny<nint>(t2_.Item2)]);
        var (a, b) = boxed();
        Println([ToAny<nint>(a.Assert<nint, Any>()), ToAny<nint>(b.Assert<nint, Any>())]);
    }
}
