namespace Go;

/// <summary>A value receiver gets a copy, and a pointer receiver the variable.</summary>
public static partial class main_ {
    [Struct("counter")]
    public partial struct counter {
        public nint n;

        public static nint bumped(counter c) {
            c.n++;
            return c.n;
        }

        public static void bump(Ptr<counter> c) {
            c.V.n++;
        }

        public static bool isNil(Ptr<counter> c) {
            return c.IsNil;
        }
    }

    [Named("stack")]
    public partial struct stack {
        public Slice<nint> v;

        public stack(Slice<nint> v) => this.v = v;

        public static void push(Ptr<stack> s, nint n) {
            AppendTo(ref s.V.v, n);
        }
    }

    public static void main() {
        counter c = default;
        var p = OnStack(ref c);
        counter.bump(OnStack(ref c));
        var t_ = counter.bumped(c);
        var t2_ = counter.bumped(p.V);
        var t3_ = counter.isNil(default);
        Println([ToAny<nint>(t_), ToAny<nint>(t2_), ToAny<nint>(c.n), ToAny<bool>(t3_)]);
        var all = Elements<counter>(NewOnStack(ArrayOf<Array2<counter>, counter>([default, default]), out var t4_).Raw, 2);
        counter.bump(all.Addr(1));
        var s = new Box<stack>();
        stack.push(s.Ptr, 4);
        Println([ToAny<nint>(all[1].n), ToAny<nint>(s.V.v[0])]);
    }
}
