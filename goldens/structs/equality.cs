namespace Go;

/// <summary>Structs are equal when their named fields are.</summary>
public static partial class main_ {
    [Struct("item")]
    public partial struct item {
        public Str name;
        public double weight;
        public Any tag;
        [Field("_")]
        public nint blank3_;
    }

    public static void main() {
        var part = S("a"u8);
        var zero = 0.0;
        var a = new item { name = S("ab"u8), tag = ToAny<nint>(1) };
        Println([ToAny<bool>(Equal<item>(a, new item { name = part + S("b"u8), weight = -zero, tag = ToAny<nint>(1) })), ToAny<bool>(!Equal<item>(a, new item { name = S("ab"u8), tag = ToAny<Str>(S("1"u8)) }))]);
        a.weight = zero / zero;
        var b = a;
        Println([
            ToAny<bool>(Equal<item>(a, b)),
            ToAny<bool>(Equal<Array1<item>>(ArrayOf<Array1<item>, item>([a]), ArrayOf<Array1<item>, item>([b]))),
            ToAny<bool>(ToAny<item>(a) == ToAny<item>(b)),
        ]);
    }
}
