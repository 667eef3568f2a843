namespace Go;

/// <summary>A method expression takes its receiver as the first argument.</summary>
public static partial class main_ {
    [Named("number")]
    public partial struct number {
        public nint v;

        public number(nint v) => this.v = v;

        public static nint plus(number n, nint m) {
            return n.v + m;
        }

        public static void set(Ptr<number> n, nint m) {
            n.V = new number(m);
        }
    }

    [Interface("adder")]
    public partial struct adder {
        readonly object owner_;
        readonly nint bits_;
        readonly nint itab_;
        public readonly Any v => new Any(owner_, bits_, itab_);

        public adder(Any v) => (owner_, bits_, itab_) = (v.Owner, v.Bits, v.Table);

        public unsafe nint plus(nint p0_) => ((delegate*<RawPtr, nint, nint>)Any.Method(itab_, 0))(new RawPtr(owner_, bits_), p0_);
    }

    [Struct("wrapper")]
    public partial struct wrapper {
        [Field("number", Embedded = true)]
        public main_.number number;
    }

    public static void main() {
        var n = new Box<number>(new number(1));
        Action<Ptr<number>, nint> set = (p_, p2_) => {
            number.set(p_, p2_);
        };
        set(n.Ptr, 10);
        Println([
            ToAny<nint>(((Func<number, nint, nint>)((p3_, p4_) => {
                return number.plus(p3_, p4_);
            }))(n.V, 1)),
            ToAny<nint>(((Func<Ptr<number>, nint, nint>)((p5_, p6_) => {
                return number.plus(p5_.V, p6_);
            }))(n.Ptr, 2)),
            ToAny<nint>(((Func<adder, nint, nint>)([Recovers] (p7_, p8_) => {
                return p7_.plus(p8_);
            }))(ToIface<number, adder>(n.V), 3)),
            ToAny<nint>(((Func<wrapper, nint, nint>)((p9_, p10_) => {
                return number.plus(p9_.number, p10_);
            }))(new wrapper { number = n.V }, 4)),
        ]);
    }
}
