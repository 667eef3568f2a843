using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using Golib;
using static Golib.Builtin;
using fmt = Go.fmt_;

namespace Go;

public static unsafe partial class main_ {
    // The smallest program that uses fmt.

    public static void main() {
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("hello, world"u8)) }));
    }
}
