using fmt = Go.fmt_;

namespace Go;

/// <summary>Sizeof, Alignof and Offsetof are constants in Go's layout, and evaluate nothing.</summary>
public static partial class main_ {
    [Struct("mixed")]
    public partial struct mixed {
        public bool flag;
        public Str name;
        public short small;
        public Slice<nint> values;
        public Any any;
        [Field("last", Index = 5)]
        public ref Unit last => ref Zero<Unit>();
    }

    public static int loud() {
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("never runs"u8)) }));
        return 0;
    }

    public static void main() {
        mixed m = default;
        const int size = 80;
        Array10<byte> buffer = default;
        fmt.Printf(S("%T %d %d\n"u8), SliceOf(new Any[] { ToAny<Uintptr>(new Uintptr(size)), ToAny<Uintptr>(new Uintptr(size)), ToAny<nint>(10) }));
        fmt.Println(SliceOf(new Any[] { ToAny<Uintptr>(new Uintptr((nuint)8 /* unsafe.Offsetof(m.name) */)), ToAny<Uintptr>(new Uintptr((nuint)32 /* unsafe.Offsetof(m.values) */)), ToAny<Uintptr>(new Uintptr((nuint)2 /* unsafe.Alignof(m.small) */)), ToAny<Uintptr>(new Uintptr((nuint)4 /* unsafe.Sizeof(loud()) */)), ToAny<Uintptr>(new Uintptr((nuint)8 /* unsafe.Sizeof(&m) */)) }));
    }
}
