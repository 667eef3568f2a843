using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using Golib;
using static Golib.Builtin;

namespace Go;

public static unsafe partial class main_ {
    // A program that does nothing exits with 0.

    public static void main() {
    }
}
