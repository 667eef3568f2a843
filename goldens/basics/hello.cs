using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using Golib;
using static Golib.Builtin;

namespace Go;

public static unsafe partial class main_ {
    // The smallest program that prints.

    public static void main() {
        Println([ToAny<Str>(S("hello, world"u8))]);
    }
}
