using fmt = Go.fmt_;
using math = Go.math_;

namespace Go;

/// <summary>NaN is unordered, and zero has a sign.</summary>
public static partial class main_ {
    public static void main() {
        var nan = math.NaN();
        var other = math.NaN();
        var zero = 0.0;
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(nan == other), ToAny<bool>(nan != other), ToAny<bool>(nan < 1.0), ToAny<bool>(!(nan >= 1.0)), ToAny<double>(Min<double>(nan, 1.0)), ToAny<double>(Max<double>(1.0, nan)) }));
        fmt.Println(SliceOf(new Any[] { ToAny<double>(-zero), ToAny<bool>(-zero == zero), ToAny<double>(1.0 / -zero), ToAny<double>(Min<double>(zero, -zero)), ToAny<double>(Max<double>(-zero, zero)), ToAny<double>(0.0 - zero) }));
    }
}
