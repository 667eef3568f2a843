namespace Go;

/// <summary>Assigning a struct copies it, with the structs and arrays inside it.</summary>
public static partial class main_ {
    [Struct("inner")]
    public partial struct inner {
        public Array2<nint> values;
    }

    [Struct("outer")]
    public partial struct outer {
        public inner @in;
        public Slice<nint> shared;
    }

    public static void main() {
        var a = new outer { @in = new inner { values = ArrayOf<Array2<nint>, nint>([1, 2]) }, shared = SliceOf(new nint[] { 3 }) };
        var b = a;
        b.@in.values.At(0) = 10;
        b.shared[0] = 30;
        var m = new Map<nint, outer>(1) { [0] = a };
        var c = m.Get((nint)0);
        c.@in.values.At(1) = 20;
        Println([ToAny<nint>(a.@in.values.At(0)), ToAny<nint>(a.shared[0]), ToAny<nint>(m.Get((nint)0).@in.values.At(1)), ToAny<nint>(c.@in.values.At(1))]);
    }
}
