using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using Golib;
using static Golib.Builtin;

namespace Go;

public static unsafe partial class main_ {
    // The empty string can be either operand of +.

    public static void main() {
        var s = S("x"u8);
        s += default(Str);
        Println([ToAny<Str>(default(Str) + s), ToAny<Str>(s + default(Str))]);
    }
}
