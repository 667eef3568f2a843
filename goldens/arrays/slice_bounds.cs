namespace Go;

/// <summary>Slicing past an array's end speaks of its length.</summary>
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
        var a = new Box<Array3<nint>>();
        nint n = 4;
        @try(() => {
            Elements<nint>(a.Ptr.Raw, 3).SubOfArray(0, n);
        });
        @try(() => {
            Elements<nint>(a.Ptr.Raw, 3).SubOfArray(0, 1, n);
        });
        @try(() => {
            Elements<nint>(a.Ptr.Raw, 3).Sub(0, n);
        });
    }
}
