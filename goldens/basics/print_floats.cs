namespace Go;

/// <summary>The built-in println has its own format for floats and complex numbers.</summary>
public static partial class main_ {
    public static void main() {
        var zero = 0.0;
        Println([ToAny<double>(1.5), ToAny<double>(-0.25), ToAny<double>(1e100), ToAny<float>(0.1f), ToAny<double>(zero), ToAny<double>(-zero)]);
        Println([
            ToAny<double>(1.0 / zero),
            ToAny<double>(-1.0 / zero),
            ToAny<double>(zero / zero),
            ToAny<Complex128>(new Complex128(1.0, -2.0)),
        ]);
    }
}
