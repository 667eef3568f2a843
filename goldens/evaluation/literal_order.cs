namespace Go;

/// <summary>A composite literal's elements run in the order written, not that of the fields.</summary>
public static partial class main_ {
    [Struct("point")]
    public partial struct point {
        public nint x;
        public nint y;
        public nint z;
    }

    public static nint count;

    public static nint next() {
        count++;
        return count;
    }

    public static void main() {
        var p = new point { z = next(), x = next(), y = next() };
        var t_ = next();
        var t2_ = next();
        var t3_ = next();
        var a = ArrayOf<Array3<nint>, nint>([t2_, t3_, t_]);
        var m = new Map<nint, nint>(2) { [next()] = next(), [next()] = next() };
        Println([ToAny<nint>(p.x), ToAny<nint>(p.y), ToAny<nint>(p.z), ToAny<nint>(a.At(0)), ToAny<nint>(a.At(1)), ToAny<nint>(a.At(2)), ToAny<nint>(m.Get((nint)7)), ToAny<nint>(m.Get((nint)9))]);
    }
}
