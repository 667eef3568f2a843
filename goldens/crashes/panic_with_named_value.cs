using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using Golib;
using static Golib.Builtin;

namespace Go;

public static unsafe partial class main_ {
    // An uncaught value of a named basic type is printed with its type.

    [Named("code")]
    public partial struct code {
        public nint v;

        public code(nint v) {
            this.v = v;
        }
    }

    public static void main() {
        throw Panic(ToAny<code>(new code(42)));
    }
}
