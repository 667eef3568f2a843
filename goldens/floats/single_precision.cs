using fmt = Go.fmt_;
using math = Go.math_;

namespace Go;

/// <summary>float32 arithmetic rounds at each step.</summary>
public static partial class main_ {
    public static void main() {
        var a = 16777216.0f;
        var b = 1.0f;
        var big = (ulong)18446744073709551615;
        var tenth = 0.1f;
        fmt.Println(SliceOf(new Any[] { ToAny<float>(a + b + b), ToAny<double>((double)a + 1.0), ToAny<double>((double)tenth), ToAny<float>(tenth * tenth), ToAny<float>((float)big), ToAny<double>((double)big) }));
        fmt.Println(SliceOf(new Any[] { ToAny<uint>(math.Float32bits(tenth)), ToAny<double>(math.MaxFloat32), ToAny<double>(math.SmallestNonzeroFloat64) }));
    }
}
