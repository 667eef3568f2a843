namespace Go;

/// <summary>Any type with the methods satisfies an interface.</summary>
public static partial class main_ {
    [Interface("shape")]
    public partial struct shape {
        readonly object owner_;
        readonly nint bits_;
        readonly nint itab_;
        public readonly Any v => new Any(owner_, bits_, itab_);

        public shape(Any v) => (owner_, bits_, itab_) = (v.Owner, v.Bits, v.Table);

        public unsafe nint area() => ((delegate*<RawPtr, nint>)Any.Method(itab_, 0))(new RawPtr(owner_, bits_));
    }

    [Struct("square")]
    public partial struct square {
        public nint side;
    }

    [Named("fixed")]
    public partial struct @fixed {
        public nint v;

        public @fixed(nint v) => this.v = v;
    }

    [Named("lazy")]
    public partial struct lazy {
        public Func<nint> v;

        public lazy(Func<nint> v) => this.v = v;
    }

    [Named("row")]
    public partial struct row {
        public Slice<nint> v;

        public row(Slice<nint> v) => this.v = v;
    }

    public partial struct square {
        public static nint area(Ptr<square> s) {
            return s.V.side * s.V.side;
        }
    }

    public partial struct @fixed {
        public static nint area(@fixed f) {
            return f.v;
        }
    }

    public partial struct lazy {
        [MethodImpl(MethodImplOptions.NoInlining)]
        public static nint area(lazy l) {
            return l.v();
        }
    }

    public partial struct row {
        public static nint area(row r) {
            return r.v.Len;
        }
    }

    public static void main() {
        var f = new Box<@fixed>(new @fixed(8));
        {
            var t_ = SliceOf(new shape[] {
                ToIface<Ptr<square>, shape>(New(new square { side = 3 })),
                ToIface<@fixed, shape>(f.V),
                ToIface<Ptr<@fixed>, shape>(f.Ptr),
                ToIface<lazy, shape>(new lazy(() => {
                    return 5;
                })),
                ToIface<row, shape>(new row(SliceOf(new nint[] { 1, 2 }))),
                ToIface<Struct_shape_f22f9c84_<shape>, shape>(new Struct_shape_f22f9c84_<shape> { shape = ToIface<@fixed, shape>(f.V) }),
            });
            for (nint i_ = 0; i_ < t_.Len; i_++) {
                var s = t_.Unchecked(i_);
                Println([ToAny<nint>(s.area())]);
            }
        }
    }
}
