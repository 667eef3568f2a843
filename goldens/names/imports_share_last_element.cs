using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using Golib;
using static Golib.Builtin;
using fmt = Go.fmt_;

namespace Go;

public static unsafe partial class main_ {
    // Two imports may end in the same element.

    public static void main() {
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(math_rand_.Rand.Intn(math_rand_.New(math_rand_.NewSource(1)), 1000)) }));
        var t_ = MakeSlice<byte>(4);
        var t2_ = crypto_rand_.Read(t_);
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(t2_.Item1), t2_.Item2.v }));
    }
}
