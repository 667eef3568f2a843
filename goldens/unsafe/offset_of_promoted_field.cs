using fmt = Go.fmt_;

namespace Go;

/// <summary>Offsetof counts from the struct that the selector names.</summary>
public static partial class main_ {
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
