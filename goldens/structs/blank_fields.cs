using reflect = Go.reflect_;

namespace Go;

/// <summary>A blank field's value is evaluated, but the field stays zero.</summary>
public static partial class main_ {
    [Struct("padded")]
    public partial struct padded {
        public nint a;
        [Field("_")]
        public nint blank1_;
        public nint c;
    }

    public static nint noisy(nint n) {
        Println([ToAny<Str>(S("evaluated"u8)), ToAny<nint>(n)]);
        return n;
    }

    public static void main() {
        var t_ = noisy(1);
        var t2_ = noisy(2);
        var t3_ = noisy(3);
        var p = new padded { a = t_, c = t3_ };
        Println([ToAny<nint>(p.a), ToAny<long>(reflect.Value.Int(reflect.Value.Field(reflect.ValueOf(ToAny<padded>(p)), 1))), ToAny<nint>(p.c)]);
    }
}
