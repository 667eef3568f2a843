using fmt = Go.fmt_;

namespace Go;

/// <summary>The methods of an interface may have the names of golib's types.</summary>
public static partial class main_ {
    [Interface("enumerable")]
    public partial struct enumerable {
        readonly object owner_;
        readonly nint bits_;
        readonly nint itab_;
        public readonly Golib.Any v => new Golib.Any(owner_, bits_, itab_);

        public enumerable(Golib.Any v) => (owner_, bits_, itab_) = (v.Owner, v.Bits, v.Table);

        public unsafe bool Any(Func<nint, bool> p0_) => ((delegate*<Golib.RawPtr, Func<nint, bool>, bool>)global::Golib.Any.Method(itab_, 0))(new Golib.RawPtr(owner_, bits_), p0_);

        public unsafe Golib.Any RawPtr() => ((delegate*<Golib.RawPtr, Golib.Any>)global::Golib.Any.Method(itab_, 1))(new Golib.RawPtr(owner_, bits_));
    }

    [Named("numbers")]
    public partial struct numbers {
        public Slice<nint> v;

        public numbers(Slice<nint> v) => this.v = v;

        public static bool Any(numbers n, Func<nint, bool> wanted) {
            return n.v.Len > 0 && wanted(n.v[0]);
        }

        public static Golib.Any RawPtr(numbers n) {
            return ToAny<nint>(n.v.Len);
        }
    }

    public static void main() {
        var all = ToIface<numbers, enumerable>(new numbers(SliceOf(new nint[] { 3 })));
        var unnamed = ToIface<enumerable, Interface_Any_0a25fec9_<Func<nint, bool>, bool>>(all);
        fmt.Println(SliceOf(new Any[] {
            ToAny<bool>(all.Any((n) => {
                return n > 2;
            })),
            ToAny<bool>(unnamed.Any((n) => {
                return n > 3;
            })),
            all.RawPtr(),
        }));
    }
}
