using fmt = Go.fmt_;

namespace Go;

/// <summary>A constraint's methods are called on values, pointers and interfaces.</summary>
public static partial class main_ {
    [Named("meters")]
    public partial struct meters {
        public nint v;

        public meters(nint v) => this.v = v;

        public static Str String(meters m) {
            return fmt.Sprint(SliceOf(new Any[] { ToAny<nint>(m.v), ToAny<Str>(S("m"u8)) }));
        }

        public static void set(Ptr<meters> m, nint n) {
            m.V = new meters(n);
        }
    }

    public static T build<T, P>(nint n) {
        var v = new Box<T>();
        set_main_method_<P>.Call<nint>(Cast<Ptr<T>, P>(v.Ptr), n);
        return v.V;
    }

    public static Str show<T>(T v) {
        var t_ = v;
        Func<Str> bound = [Recovers] () => {
            return String_method_<T>.Call<Str>(t_);
        };
        return bound() + ((Func<T, Str>)([Recovers] (p_) => {
            return String_method_<T>.Call<Str>(p_);
        }))(v);
    }

    public static void main() {
        var m = new Box<meters>(build<meters, Ptr<meters>>(5));
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(show<meters>(m.V)), ToAny<Str>(show<Ptr<meters>>(m.Ptr)), ToAny<Str>(show<fmt.Stringer>(ToIface<meters, fmt.Stringer>(m.V))) }));
    }
}
