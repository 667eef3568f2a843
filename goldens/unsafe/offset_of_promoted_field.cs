using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using Golib;
using static Golib.Builtin;
using fmt = Go.fmt_;

namespace Go;

public static unsafe partial class main_ {
    // Offsetof counts from the struct that the selector names.

    [Struct("inner")]
    public partial struct inner {
        public sbyte a;
        public int b;
    }

    [Struct("outer")]
    public partial struct outer {
        public long pad;
        [Field("inner", Embedded = true)]
        public main_.inner inner;
    }

    public static void main() {
        outer o = default;
        fmt.Println(SliceOf(new Any[] { ToAny<Uintptr>(new Uintptr((nuint)12 /* unsafe.Offsetof(o.b) */)), ToAny<Uintptr>(new Uintptr((nuint)4 /* unsafe.Offsetof(o.inner.b) */)), ToAny<Uintptr>(new Uintptr((nuint)8 /* unsafe.Offsetof(o.inner) */)) }));
    }
}
