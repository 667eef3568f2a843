using fmt = Go.fmt_;
using reflect = Go.reflect_;
using time = Go.time_;

namespace Go;

/// <summary>Types know what they implement, and what they are assignable and convertible to.</summary>
public static partial class main_ {
    [Named("ints")]
    public partial struct ints {
        public Slice<nint> v;

        public ints(Slice<nint> v) => this.v = v;
    }

    public static void main() {
        var types = SliceOf(new reflect.Type[] { reflect.TypeFor<ints>(), reflect.TypeFor<Slice<nint>>(), reflect.TypeFor<time.Duration>(), reflect.TypeFor<Str>(), reflect.TypeFor<fmt.Stringer>() });
        for (nint i_ = 0; i_ < types.Len; i_++) {
            var t = types.Unchecked(i_);
            fmt.Print(SliceOf(new Any[] { t.v, ToAny<Str>(S(" "u8)), ToAny<bool>(t.Comparable()), ToAny<bool>(t.Implements(types[4])) }));
            for (nint i2_ = 0; i2_ < types.Len; i2_++) {
                var u = types.Unchecked(i2_);
                fmt.Print(SliceOf(new Any[] { ToAny<Str>(S(" "u8)), ToAny<bool>(t.AssignableTo(u)), ToAny<Str>(S("/"u8)), ToAny<bool>(t.ConvertibleTo(u)) }));
            }
            fmt.Println(default);
        }
        var t_ = reflect.TypeOf(ToAny<Slice<nint>>(MakeSlice<nint>(0)));
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(new Map<reflect.Type, Str>(1) { [types[1]] = S("found"u8) }.Get(t_)) }));
    }
}
