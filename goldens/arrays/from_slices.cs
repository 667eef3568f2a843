using fmt = Go.fmt_;

namespace Go;

/// <summary>A slice converts to an array by copy, and to an array pointer by alias.</summary>
public static partial class main_ {
    public static void main() {
        var s = Elements<nint>(NewOnStack(ArrayOf<Array3<nint>, nint>([1, 2, 3]), out var t_).Raw, 3);
        var copied = ArrayPointer<Array2<nint>, nint>(s, 2).V;
        var alias = ArrayPointer<Array2<nint>, nint>(s.Sub(1), 2);
        s[1] = 20;
        Slice<nint> none = default;
        fmt.Println(SliceOf(new Any[] { ToAny<Array2<nint>>(copied), ToAny<Array2<nint>>(alias.V), ToAny<bool>(ArrayPointer<Array0<nint>, nint>(none, 0).IsNil), ToAny<bool>(ArrayPointer<Array0<nint>, nint>(s, 0).IsNil) }));
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            fmt.Println(SliceOf(new Any[] { Recover(panic_) }));
        }
        var defer_ = new Defer();
        try {
            fmt.Println(SliceOf(new Any[] { ToAny<Array4<nint>>(ArrayPointer<Array4<nint>, nint>(s, 4).V) }));
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }
}
