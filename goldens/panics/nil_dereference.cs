using fmt = Go.fmt_;

namespace Go;

/// <summary>Every use of a nil pointer panics, taking a field's address included.</summary>
public static partial class main_ {
    [Struct("big")]
    public partial struct big {
        public nint first;
        public LongArray<byte, Array256<Array256<byte>>> pad;
        public nint last;

        public static nint value(big b) {
            return b.first;
        }
    }

    public static void @try(Action f) {
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            fmt.Println(SliceOf(new Any[] { Recover(panic_) }));
        }
        var defer_ = new Defer();
        try { f(); } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }

    public static void main() {
        Ptr<big> p = default;
        Ptr<Array2<nint>> a = default;
        fmt.Stringer s = default;
        @try(() => {
            p.V.first = 1;
        });
        @try(() => {
            fmt.Println(SliceOf(new Any[] { ToAny<nint>(p.V.last) }));
        });
        @try(() => {
            fmt.Println(SliceOf(new Any[] { ToAny<bool>(!p.At(ref p.V.last).IsNil) }));
        });
        @try(() => {
            _ = p.V;
        });
        @try(() => {
            var t_ = p.V;
            _ = (Func<nint>)(() => {
                return big.value(t_);
            });
        });
        @try(() => {
            Elements<nint>(a.Raw, 2);
        });
        @try(() => {
            var t2_ = s;
            t2_.v.RequireValue();
            _ = (Func<Str>)([Recovers] () => {
                return t2_.String();
            });
        });
    }
}
