namespace Go;

/// <summary>Every variable starts as its type's zero value.</summary>
public static partial class main_ {
    [Struct("record")]
    public partial struct @record {
        public nint n;
        public Str s;
        public Ptr<nint> p;
        public Array2<bool> a;
    }

    public static void main() {
        @record r = default;
        Slice<nint> s = default;
        Map<Str, nint> m = default;
        Action f = default;
        Chan<nint> c = default;
        Any i = default;
        Println([ToAny<nint>(r.n), ToAny<bool>(r.s == default(Str)), ToAny<bool>(r.p.IsNil), ToAny<bool>(r.a.At(1))]);
        Println([ToAny<bool>(s.IsNil), ToAny<bool>(m == null), ToAny<bool>(f == null), ToAny<bool>(c == null), ToAny<bool>(i.IsNil), ToAny<nint>(s.Len), ToAny<nint>(m.Len()), ToAny<nint>(c.Len())]);
        for (nint i_ = 0; i_ < 2; i_++) {
            nint fresh = default;
            fresh++;
            Println([ToAny<nint>(fresh)]);
        }
    }
}
