using fmt = Go.fmt_;

namespace Go;

/// <summary>Operators on a type parameter behave as those of the type argument.</summary>
public static partial class main_ {
    [Interface("number")]
    public partial struct number {
        readonly object owner_;
        readonly nint bits_;
        readonly nint itab_;
        public readonly Any v => new Any(owner_, bits_, itab_);

        public number(Any v) => (owner_, bits_, itab_) = (v.Owner, v.Bits, v.Table);
    }

    [Named("celsius")]
    public partial struct celsius {
        public double v;

        public celsius(double v) => this.v = v;
    }

    public static T mean<T>(Slice<T> values) {
        T sum = default;
        for (nint i_ = 0; i_ < values.Len; i_++) {
            var v = values.Unchecked(i_);
            sum = Generic.Add(sum, v);
        }
        return Generic.Div(sum, Generic.Convert<nint, T>(values.Len));
    }

    public static To convert<To, From>(From v) {
        return Generic.Convert<From, To>(v);
    }

    public static T join<T>(T a, T b) {
        if (Generic.Less(b: a, a: b)) {
            return Generic.Add(b, a);
        }
        return Generic.Add(a, b);
    }

    public static T mask<T>(T v, nint n) {
        return Generic.Or(Generic.Shl(Generic.Not(v), ShiftCount(n)), Generic.Convert<long, T>(1));
    }

    public static void main() {
        fmt.Println(SliceOf(new Any[] {
            ToAny<sbyte>(mean<sbyte>(SliceOf(new sbyte[] { 100, 100 }))),
            ToAny<ushort>(mean<ushort>(SliceOf(new ushort[] { 65535, 3 }))),
            ToAny<nint>(mean<nint>(SliceOf(new nint[] { 1, 2 }))),
            ToAny<celsius>(mean<celsius>(SliceOf(new celsius[] { new celsius(1.0), new celsius(2.0) }))),
        }));
        fmt.Println(SliceOf(new Any[] { ToAny<sbyte>(convert<sbyte, nint>(300)), ToAny<nint>(convert<nint, celsius>(new celsius(2.9))), ToAny<Str>(join<Str>(S("b"u8), S("a"u8))), ToAny<nint>(join<nint>(2, 1)), ToAny<sbyte>(mask<sbyte>(5, 6)), ToAny<ulong>(mask<ulong>(5, 64)) }));
    }
}
