using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using Golib;
using static Golib.Builtin;

namespace Go;

public static unsafe partial class main_ {
    // println shows an interface as its two words.

    public static void main() {
        Any a = default;
        Error e = default;
        Println([InterfaceWords(a), InterfaceWords(e.v)]);
    }
}
