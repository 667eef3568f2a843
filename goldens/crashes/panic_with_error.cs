using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using Golib;
using static Golib.Builtin;

namespace Go;

public static unsafe partial class main_ {
    // An uncaught error is printed by its Error method.

    [Struct("failure")]
    public partial struct failure {
    }

    public partial struct failure {
        public static Str Error(failure blank_) {
            return S("first line\nsecond line"u8);
        }
    }

    public static void main() {
        throw Panic(ToAny<failure>(default));
    }
}
