using fmt = Go.fmt_;
using math = Go.math_;

namespace Go;

/// <summary>== on a type parameter is that of the type argument.</summary>
public static partial class main_ {
    public static nint index<T>(Slice<T> s, T want) {
        for (nint i = 0; i < s.Len; i++) {
            var v = s.Unchecked(i);
            if (Equal<T>(v, want)) {
                return i;
            }
        }
        return -1;
    }

    public static void main() {
        fmt.Println(SliceOf(new Any[] {
            ToAny<nint>(index<Str>(SliceOf(new Str[] { S("a"u8), S("b"u8) }), S("b"u8))),
            ToAny<nint>(index<double>(Elements<double>(NewOnStack(ArrayOf<Array1<double>, double>([math.NaN()]), out var t_).Raw, 1), math.NaN())),
            ToAny<nint>(index<Array2<nint>>(Elements<Array2<nint>>(NewOnStack(ArrayOf<Array1<Array2<nint>>, Array2<nint>>([ArrayOf<Array2<nint>, nint>([1, 2])]), out var t2_).Raw, 1), ArrayOf<Array2<nint>, nint>([1, 2]))),
        }));
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(index<Any>(SliceOf(new Any[] { ToAny<nint>(1), ToAny<Str>(S("x"u8)), default }), default)) }));
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            fmt.Println(SliceOf(new Any[] { Recover(panic_) }));
        }
        var defer_ = new Defer();
        try {
            index<Any>(SliceOf(new Any[] { ToAny<Slice<nint>>(MakeSlice<nint>(0)) }), ToAny<Slice<nint>>(MakeSlice<nint>(0)));
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }
}
