using fmt = Go.fmt_;

namespace Go;

/// <summary>Interfaces are equal when type and value are, and an uncomparable type panics.</summary>
public static partial class main_ {
    [Named("id")]
    public partial struct id {
        public nint v;

        public id(nint v) => this.v = v;
    }

    public static Any equal(Any a, Any b) {
        Any result = default;
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            {
                var r = Recover(panic_);
                if (!r.IsNil) {
                    result = r;
                }
            }
        }
        var defer_ = new Defer();
        try {
            result = ToAny<bool>(a == b);
            goto done_;
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
        return result;
    }

    public static void main() {
        fmt.Println(SliceOf(new Any[] {
            equal(ToAny<nint>(1), ToAny<nint>(1)),
            equal(ToAny<nint>(1), ToAny<id>(new id(1))),
            equal(ToAny<nint>(1), ToAny<long>(1)),
            equal(default, default),
            equal(ToAny<Array1<Any>>(ArrayOf<Array1<Any>, Any>([ToAny<Str>(S("a"u8))])), ToAny<Array1<Any>>(ArrayOf<Array1<Any>, Any>([ToAny<Str>(S("a"u8))]))),
        }));
        fmt.Println(SliceOf(new Any[] { equal(ToAny<Slice<nint>>(MakeSlice<nint>(0)), ToAny<nint>(1)), equal(ToAny<Ptr<nint>>(NewOnStack<nint>(out var t_)), ToAny<Ptr<nint>>(NewOnStack<nint>(out var t2_))) }));
        fmt.Println(SliceOf(new Any[] { equal(ToAny<Slice<nint>>(MakeSlice<nint>(0)), ToAny<Slice<nint>>(MakeSlice<nint>(0))) }));
        fmt.Println(SliceOf(new Any[] { equal(ToAny<Array1<Any>>(ArrayOf<Array1<Any>, Any>([ToAny<Action>(() => {
        })])), ToAny<Array1<Any>>(ArrayOf<Array1<Any>, Any>([ToAny<Action>(() => {
        })]))) }));
    }
}
