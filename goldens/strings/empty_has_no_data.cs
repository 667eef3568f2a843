using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using Golib;
using static Golib.Builtin;

namespace Go;

public static unsafe partial class main_ {
    // The empty string's data is nil, and nil makes an empty string.

    public static bool hasData(Str s) {
        return !Pointers.StringData(s).IsNil;
    }

    public static void main() {
        Println([ToAny<bool>(hasData(default)), ToAny<bool>(Pointers.String(default, 0) == default(Str))]);
    }
}
