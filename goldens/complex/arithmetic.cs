using cmplx = Go.math_cmplx_;
using fmt = Go.fmt_;

namespace Go;

/// <summary>Complex numbers have operators, parts and two sizes.</summary>
public static partial class main_ {
    [Named("phase")]
    public partial struct phase {
        public Complex64 v;

        public phase(Complex64 v) => this.v = v;
    }

    public static void main() {
        var a = new Complex128(1.0, 2.0);
        var b = new Complex128(3.0, -4.0);
        fmt.Println(SliceOf(new Any[] { ToAny<Complex128>(a + b), ToAny<Complex128>(a - b), ToAny<Complex128>(a * b), ToAny<Complex128>(a / b), ToAny<Complex128>(-a), ToAny<bool>(a == b), ToAny<double>(a.Re), ToAny<double>(b.Im), ToAny<double>(cmplx.Abs(b)) }));
        var p = new phase((Complex64)a);
        p.v *= p.v;
        p = Generic.Add(p, new phase(new Complex64(1.0f, 0.0f)));
        fmt.Printf(S("%v %T %T %.2f\n"u8), SliceOf(new Any[] { ToAny<phase>(p), ToAny<phase>(p), ToAny<float>(p.v.Re), ToAny<Complex128>((Complex128)p.v) }));
    }
}
