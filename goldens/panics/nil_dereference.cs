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
        var defers_ = new Defers();
        try {
            defers_.AddRecovering([Recovers] () => {
                var panic_ = Claim();
                fmt.Println(SliceOf(new Any[] { Recover(panic_) }));
            });
            f();
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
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
            t2_.v.Method(0);
            _ = (Func<Str>)([Recovers] () => {
                return t2_.String();
            });
        });
    }
}
