using fmt = Go.fmt_;

namespace Go;

/// <summary>An interface converts to any whose methods it has, and asserts to the others.</summary>
public static partial class main_ {
    [Interface("opener")]
    public partial struct opener {
        public Any v;

        public opener(Any v) => this.v = v;

        public unsafe Str open() => ((delegate*<RawPtr, Str>)v.Method(0))(v.Data);
    }

    [Interface("closer")]
    public partial struct closer {
        public Any v;

        public closer(Any v) => this.v = v;

        public unsafe Str close() => ((delegate*<RawPtr, Str>)v.Method(0))(v.Data);
    }

    [Interface("door")]
    public partial struct door {
        public Any v;

        public door(Any v) => this.v = v;

        public unsafe Str close() => ((delegate*<RawPtr, Str>)v.Method(0))(v.Data);

        public unsafe Str open() => ((delegate*<RawPtr, Str>)v.Method(1))(v.Data);
    }

    [Named("gate")]
    public partial struct gate {
        public Str v;

        public gate(Str v) => this.v = v;

        public static Str open(gate g) {
            return g.v + S(" opens"u8);
        }

        public static Str close(gate g) {
            return g.v + S(" closes"u8);
        }
    }

    public static void main() {
        var d = ToIface<gate, door>(new gate(S("gate"u8)));
        var o = ToIface<door, opener>(d);
        var (_, isStringer) = o.v.TryAssert<fmt.Stringer>();
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(o.open()), ToAny<Str>(o.v.Assert<closer, opener>().close()), ToAny<bool>(o.v == d.v), ToAny<bool>(isStringer) }));
        d = default;
        o = ToIface<door, opener>(d);
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(o.v.IsNil) }));
    }
}
