using fmt = Go.fmt_;
using reflect = Go.reflect_;

namespace Go;

/// <summary>Functions and methods are called through Values, with variadic and typed nil arguments.</summary>
public static partial class main_ {
    [Struct("node")]
    public partial struct node {
        public static bool IsNil(Ptr<node> n) {
            return n.IsNil;
        }
    }

    public static (Str, nint) sum(Str label, Slice<nint> values) {
        nint total = 0;
        for (nint i_ = 0; i_ < values.Len; i_++) {
            var v = values.Unchecked(i_);
            total += v;
        }
        return (label, total);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void main() {
        Func<Any, reflect.Value> of = reflect.ValueOf;
        var direct = reflect.Value.Call(of(ToAny<VarFunc<Str, Slice<nint>, (Str, nint)>>(sum)), SliceOf(new reflect.Value[] { of(ToAny<Str>(S("call"u8))), of(ToAny<nint>(1)), of(ToAny<nint>(2)) }));
        var spread = reflect.Value.CallSlice(of(ToAny<VarFunc<Str, Slice<nint>, (Str, nint)>>(sum)), SliceOf(new reflect.Value[] { of(ToAny<Str>(S("slice"u8))), of(ToAny<Slice<nint>>(SliceOf(new nint[] { 3, 4 }))) }));
        var none = of(ToAny<Ptr<node>>(default));
        var typeOf = of(ToAny<Func<Any, Str>>((v) => {
            return fmt.Sprintf(S("%T"u8), SliceOf(new Any[] { v }));
        }));
        var t_ = reflect.Value.Method(none, 0);
        var t2_ = reflect.Value.Interface(t_);
        var t3_ = t2_.Assert<Func<bool>, Any>();
        var t4_ = t3_();
        var t5_ = reflect.Value.Call(typeOf, SliceOf(new reflect.Value[] { none }));
        fmt.Println(SliceOf(new Any[] { ToAny<reflect.Value>(direct[0]), ToAny<reflect.Value>(direct[1]), ToAny<reflect.Value>(spread[1]), ToAny<bool>(t4_), ToAny<reflect.Value>(t5_[0]) }));
    }
}
