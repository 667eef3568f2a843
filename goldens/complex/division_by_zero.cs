using fmt = Go.fmt_;
using math = Go.math_;

namespace Go;

/// <summary>Complex division by zero or by infinity does not panic.</summary>
public static partial class main_ {
    public static void main() {
        Complex128 zero = default;
        var inf = new Complex128(math.Inf(1), 0.0);
        fmt.Println(SliceOf(new Any[] { ToAny<Complex128>(new Complex128(1.0, 1.0) / zero), ToAny<Complex128>(zero / zero), ToAny<Complex128>(new Complex128(1.0, 1.0) / inf), ToAny<Complex128>(inf / new Complex128(1.0, 1.0)), ToAny<Complex128>(new Complex128(1e300, 1e300) / (zero + new Complex128(1e300, 1e300))) }));
    }
}
