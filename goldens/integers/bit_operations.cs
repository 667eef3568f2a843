using bits = Go.math_bits_;
using fmt = Go.fmt_;

namespace Go;

/// <summary>The wide operations of math/bits.</summary>
public static partial class main_ {
    public static void main() {
        var x = (ulong)0xf0000000001200;
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(bits.LeadingZeros64(x)), ToAny<nint>(bits.TrailingZeros64(x)), ToAny<nint>(bits.OnesCount64(x)), ToAny<nint>(bits.Len(0)), ToAny<ulong>(bits.RotateLeft64(x, -12)) }));
        var t_ = bits.Mul64(x, x);
        fmt.Println(SliceOf(new Any[] { ToAny<ulong>(t_.Item1), ToAny<ulong>(t_.Item2) }));
        var t2_ = bits.Add64((ulong)9223372036854775808, (ulong)9223372036854775808, 1);
        fmt.Println(SliceOf(new Any[] { ToAny<ulong>(t2_.Item1), ToAny<ulong>(t2_.Item2) }));
        var t3_ = bits.Div64(1, 0, 3);
        fmt.Println(SliceOf(new Any[] { ToAny<ulong>(t3_.Item1), ToAny<ulong>(t3_.Item2) }));
    }
}
