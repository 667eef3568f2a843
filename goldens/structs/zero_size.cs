using fmt = Go.fmt_;

namespace Go;

/// <summary>Values of no size can be stored, sent and compared.</summary>
public static partial class main_ {
    [Struct("marker")]
    public partial struct marker {
    }

    [Struct("padded")]
    public partial struct padded {
        [Field("before", Index = 0)]
        public ref marker before => ref Zero<marker>();
        public int n;
        [Field("none", Index = 2)]
        public ref Array0<Str> none => ref Zero<Array0<Str>>();
    }

    public static void main() {
        var set = new Map<Str, marker>(1) { [S("a"u8)] = default };
        var many = MakeSlice<marker>(unchecked((nint)1099511627776));
        many = Append(many, default(marker));
        var c = new Chan<marker>(1);
        c.Send(many[unchecked((nint)549755813888)]);
        fmt.Println(SliceOf(new Any[] {
            ToAny<Map<Str, marker>>(set),
            ToAny<nint>(many.Len),
            ToAny<bool>(Equal<marker>(c.Recv(), default)),
            ToAny<padded>(new padded { n = 1 }),
            ToAny<bool>(ToAny<Array0<nint>>(default) == ToAny<Array0<nint>>(default)),
        }));
    }
}
