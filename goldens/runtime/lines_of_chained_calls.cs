using fmt = Go.fmt_;
using runtime = Go.runtime_;

namespace Go;

/// <summary>A call that asks for its line gets that of its parenthesis, not that of the statement's start.</summary>
public static partial class main_ {
    [Struct("chain")]
    public partial struct chain {
        public Slice<nint> lines;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static nint line(nint skip) {
        var (_, _, line_, _) = runtime.Caller(skip + 1);
        return line_;
    }

    public partial struct chain {
        [MethodImpl(MethodImplOptions.NoInlining)]
        public static Ptr<chain> mark(Ptr<chain> c) {
            var t_ = line(1);
            var t2_ = Append(c.V.lines, t_);
            c.V.lines = t2_;
            return c;
        }

        public static Ptr<chain> same(Ptr<chain> c) {
            return c;
        }

        public static Interface_mark_5def57e6_<Ptr<chain>> marker(Ptr<chain> c) {
            return ToIface<Ptr<chain>, Interface_mark_5def57e6_<Ptr<chain>>>(c);
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static (nint, nint) pair() {
        var t_ = line(0);
        var t2_ = line(0);
        return (t_, t2_);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void main() {
        var t_ = New<chain>();
        var t2_ = chain.mark(t_);
        var t3_ = chain.same(t2_);
        var t4_ = chain.mark(t3_);
        var c = t4_;
        var t5_ = chain.mark(c);
        var t6_ = chain.marker(t5_);
        t6_.mark();
        var t8_ = c.V.lines.Len > 0;
        if (t8_) {
            var t7_ = chain.mark(c);
            t8_ = !t7_.IsNil;
        }
        if (t8_) {
            var t9_ = line(0);
            var t10_ = line(0);
            fmt.Println(SliceOf(new Any[] { ToAny<Slice<nint>>(c.V.lines), ToAny<Slice<nint>>(SliceOf(new nint[] { t9_, t10_ })) }));
        }
        var t11_ = pair();
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(t11_.Item1), ToAny<nint>(t11_.Item2) }));
    }
}
