using bits = Go.math_bits_;
using fmt = Go.fmt_;
using fs = Go.io_fs_;
using io = Go.io_;
using math = Go.math_;

namespace Go;

/// <summary>A package and its child are imported together.</summary>
public static partial class main_ {
    public static void main() {
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(math.MaxInt8), ToAny<nint>(bits.Len(math.MaxInt8)), io.EOF.v, fs.ErrNotExist.v }));
    }
}
