using fmt = Go.fmt_;

namespace Go;

/// <summary>An interface converts to any whose methods it has, and asserts to the others.</summary>
public static partial class main_ {
    [Interface("opener")]
    public partial struct opener {
        readonly object owner_;
        readonly nint bits_;
        readonly nint itab_;
        public readonly Any v => new Any(owner_, bits_, itab_);

        public opener(Any v) => (owner_, bits_, itab_) = (v.Owner, v.Bits, v.Table);

        public unsafe Str open() => ((delegate*<RawPtr, Str>)Any.Method(itab_, 0))(new RawPtr(owner_, bits_));
    }

    [Interface("closer")]
    public partial struct closer {
        readonly object owner_;
        readonly nint bits_;
        readonly nint itab_;
        public readonly Any v => new Any(owner_, bits_, itab_);

        public closer(Any v) => (owner_, bits_, itab_) = (v.Owner, v.Bits, v.Table);

        public unsafe Str close() => ((delegate*<RawPtr, Str>)Any.Method(itab_, 0))(new RawPtr(owner_, bits_));
    }

    [Interface("door")]
    public partial struct door {
        readonly object owner_;
        readonly nint bits_;
        readonly nint itab_;
        public readonly Any v => new Any(owner_, bits_, itab_);

        public door(Any v) => (owner_, bits_, itab_) = (v.Owner, v.Bits, v.Table);

        public unsafe Str close() => ((delegate*<RawPtr, Str>)Any.Method(itab_, 0))(new RawPtr(owner_, bits_));

        public unsafe Str open() => ((delegate*<RawPtr, Str>)Any.Method(itab_, 1))(new RawPtr(owner_, bits_));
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
