namespace Go;

/// <summary>A bound too large for int is printed as it is, and a negative one after it is still negative.</summary>
public static partial class main_ {
    public static void @try(Action f) {
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            Println([ToAny<Str>(Recover(panic_).Assert<Error, Any>().Error())]);
        }
        var defer_ = new Defer();
        try {
            f();
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }

    public static void main() {
        var s = SliceOf(new nint[] { 1 });
        var huge = (ulong)18446744073709551615;
        nint negative = -1;
        @try(() => {
            s.Sub(0, Bound(huge));
        });
        @try(() => {
            s.Sub(Bound(huge));
        });
        @try(() => {
            s.Sub(0, negative);
        });
    }
}
