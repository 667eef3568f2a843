namespace Go;

/// <summary>A struct is copied into an interface and out of it.</summary>
public static partial class main_ {
    [Struct("tally")]
    public partial struct tally {
        public nint a;
        public nint b;

        public static nint bump(tally t) {
            t.a++;
            return t.a;
        }
    }

    public static void main() {
        var t = new tally { a = 1, b = 2 };
        var i = ToIface<tally, Interface_bump_cb13fef7_<nint>>(t);
        t.a = 100;
        var @out = i.v.Assert<tally, Interface_bump_cb13fef7_<nint>>();
        @out.a = 200;
        Println([ToAny<nint>(i.bump()), ToAny<nint>(i.bump()), ToAny<nint>(i.v.Assert<tally, Interface_bump_cb13fef7_<nint>>().a), ToAny<nint>(@out.a)]);
    }
}
