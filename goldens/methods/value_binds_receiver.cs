namespace Go;

/// <summary>A method value keeps the receiver that it was made with.</summary>
public static partial class main_ {
    [Struct("box")]
    public partial struct box {
        public nint n;

        public static nint get(box b) {
            return b.n;
        }

        public static nint peek(Ptr<box> b) {
            return b.V.n;
        }
    }

    public static nint after(Func<nint> f, Action change) {
        change();
        return f();
    }

    public static void main() {
        var b = new Box<box>(new box { n = 1 });
        var t_ = b.V;
        var t2_ = b.Ptr;
        Func<nint> get = () => {
            return box.get(t_);
        };
        Func<nint> peek = () => {
            return box.peek(t2_);
        };
        b.V.n = 2;
        var t3_ = get();
        var t4_ = peek();
        var t5_ = b.V;
        var t6_ = after(() => {
            return box.get(t5_);
        }, () => {
            b.V.n = 3;
        });
        Println([ToAny<nint>(t3_), ToAny<nint>(t4_), ToAny<nint>(t6_)]);
        var i = ToIface<box, Interface_get_e81160cd_<nint>>(b.V);
        var t7_ = i;
        t7_.v.RequireValue();
        Func<nint> bound = [Recovers] () => {
            return t7_.get();
        };
        i = ToIface<box, Interface_get_e81160cd_<nint>>(new box { n = 4 });
        Println([ToAny<nint>(bound()), ToAny<nint>(i.get())]);
    }
}
