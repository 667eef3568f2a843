using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using Golib;
using static Golib.Builtin;
using bits = Go.math_bits_;
using fmt = Go.fmt_;
using fs = Go.io_fs_;
using io = Go.io_;
using math = Go.math_;

namespace Go;

public static unsafe partial class main_ {
    // A package and its child are imported together.

    public static void main() {
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(math.MaxInt8), ToAny<nint>(bits.Len(math.MaxInt8)), io.EOF.v, fs.ErrNotExist.v }));
    }
}
