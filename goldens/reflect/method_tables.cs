using fmt = Go.fmt_;
using io = Go.io_;
using reflect = Go.reflect_;

namespace Go;

/// <summary>Methods are the exported ones, sorted, with promoted ones and without ambiguous ones.</summary>
public static partial class main_ {
    [Struct("left")]
    public partial struct left {
    }

    [Struct("right")]
    public partial struct right {
    }

    [Struct("both")]
    public partial struct both {
        [Field("left", Embedded = true, Index = 0)]
        public ref main_.left left => ref Zero<main_.left>();
        [Field("right", Embedded = true, Index = 1)]
        public ref main_.right right => ref Zero<main_.right>();
        public nint Hidden;
    }

    public partial struct left {
        public static void Shared(left blank_) {
        }
    }

    public partial struct right {
        public static void Shared(right blank_) {
        }
    }

    public partial struct left {
        public static void Hidden(left blank_) {
        }

        public static Str Promoted(left blank_) {
            return S("promoted"u8);
        }
    }

    public partial struct both {
        public static void Zebra(both blank_) {
        }

        public static void Apple(Ptr<both> blank_, nint blank2_) {
        }

        public static void @private(both blank_) {
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void main() {
        {
            var t_ = SliceOf(new reflect.Type[] { reflect.TypeFor<both>(), reflect.TypeFor<Ptr<both>>(), reflect.TypeFor<io.ReadCloser>() });
            for (nint i_ = 0; i_ < t_.Len; i_++) {
                var t = t_.Unchecked(i_);
                {
                    var t2_ = t.NumMethod();
                    for (nint i = 0; i < t2_; i++) {
                        fmt.Println(SliceOf(new Any[] { t.v, ToAny<Str>(t.Method(i).Name), t.Method(i).Type.v }));
                    }
                }
            }
        }
        var v = reflect.ValueOf(ToAny<both>(default));
        var t3_ = reflect.Value.MethodByName(v, S("Promoted"u8));
        var t4_ = reflect.Value.Call(t3_, default);
        var t5_ = reflect.Value.MethodByName(v, S("Shared"u8));
        var t6_ = reflect.Value.IsValid(t5_);
        fmt.Println(SliceOf(new Any[] { ToAny<reflect.Value>(t4_[0]), ToAny<bool>(t6_) }));
    }
}
