namespace Go;

/// <summary>recover works only when a deferred function calls it itself.</summary>
public static partial class main_ {
    [Recovers]
    public static bool helper() {
        var panic_ = Claim();
        return !Recover(panic_).IsNil;
    }

    public static void @try(Str name, Action f) {
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            Println([ToAny<Str>(name), ToAny<Str>(S("escaped:"u8)), ToAny<bool>(!Recover(panic_).IsNil)]);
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
        Println([ToAny<bool>(helper())]);
        @try(S("direct"u8), () => {
            [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() => helper();
            var defer_ = new Defer();
            try {
                throw Panic(ToAny<nint>(1));
            } catch (Exception e_) { defer_.Catch(e_); }
            done_: ;
            try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
            defer_.End();
        });
        @try(S("indirect"u8), () => {
            [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred2_() {
                helper();
            }
            var defer2_ = new Defer();
            try {
                throw Panic(ToAny<nint>(1));
            } catch (Exception e3_) { defer2_.Catch(e3_); }
            done2_: ;
            try { defer2_.Begin(); deferred2_(); } catch (Exception e4_) { defer2_.Catch(e4_); }
            defer2_.End();
        });
        @try(S("defer recover"u8), [Recovers] () => {
            var panic_ = Claim();
            var defers_ = new Defers();
            try {
                defers_.AddRecover(() => {
                    Recover(panic_);
                });
                throw Panic(ToAny<nint>(1));
            } catch (Exception e5_) { defers_.Catch(e5_); }
            done3_: ;
            defers_.Run();
        });
    }
}
