using fmt = Go.fmt_;

namespace Go;

/// <summary>Composite values are printed plainly, with field names, and as Go syntax.</summary>
public static partial class main_ {
    [Struct("point")]
    public partial struct point {
        public nint X;
        public Str label;
        public Slice<Str> tags;
        public Ptr<point> next;
        public Any extra;
    }

    public static void main() {
        var p = new Box<point>(new point {
            X = 1,
            label = S("a"u8),
            tags = SliceOf(new Str[] { S("t"u8) }),
            next = default,
            extra = ToAny<Array2<byte>>(ArrayOf<Array2<byte>, byte>([1, 2])),
        });
        fmt.Printf(S("%v\n%+v\n%#v\n%v\n"u8), SliceOf(new Any[] { ToAny<point>(p.V), ToAny<point>(p.V), ToAny<point>(p.V), ToAny<Ptr<point>>(p.Ptr) }));
        fmt.Printf(S("%#v %#v %v %#v\n"u8), SliceOf(new Any[] {
            ToAny<Slice<nint>>(default),
            ToAny<Map<Str, bool>>(new Map<Str, bool>(1) { [S("k"u8)] = true }),
            default(Error).v,
            ToAny<Unit>(default),
        }));
    }
}
