using fmt = Go.fmt_;
using math = Go.math_;

namespace Go;

/// <summary>The math package gives Go's results.</summary>
public static partial class main_ {
    public static void main() {
        var x = 2.5;
        fmt.Println(SliceOf(new Any[] { ToAny<double>(math.Sqrt(x)), ToAny<double>(math.Floor(-x)), ToAny<double>(math.Ceil(x)), ToAny<double>(math.Trunc(-x)), ToAny<double>(math.Round(x)), ToAny<double>(math.RoundToEven(x)) }));
        fmt.Printf(S("%.12f %.12f %.12f %v %v\n"u8), SliceOf(new Any[] { ToAny<double>(math.Sin(x)), ToAny<double>(math.Exp(x)), ToAny<double>(math.Log(x)), ToAny<double>(math.Pow(x, 3.0)), ToAny<double>(math.Mod(-7.0, x)) }));
    }
}
