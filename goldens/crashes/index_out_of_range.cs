using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using Golib;
using static Golib.Builtin;

namespace Go;

public static unsafe partial class main_ {
    // An uncaught run-time error names the index and the length.

    public static void main() {
        var s = Elements<nint>(NewOnStack(ArrayOf<Array3<nint>, nint>([1, 2, 3]), out var t_).Raw, 3);
        Println([ToAny<nint>(s[s.Len + 2])]);
    }
}
