namespace Go;

/// <summary>A panic that is recovered inside a deferred call leaves the outer one under way.</summary>
public static partial class main_ {
    public static void inner() {
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            Println([ToAny<Str>(S("inner got"u8)), ToAny<Str>(Recover(panic_).Assert<Str, Any>())]);
        }
        var defer_ = new Defer();
        try {
            throw Panic(ToAny<Str>(S("b"u8)));
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }

    public static void quiet() {
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            Println([ToAny<Str>(S("quiet got nothing:"u8)), ToAny<bool>(Recover(panic_).IsNil)]);
        }
        var defer_ = new Defer();
        try { } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }

    public static void main() {
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            Println([ToAny<Str>(S("outer got"u8)), ToAny<Str>(Recover(panic_).Assert<Str, Any>())]);
        }
        var defer_ = new Defer();
        try {
            [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred2_() {
                inner();
                quiet();
            }
            var defer2_ = new Defer();
            try {
                throw Panic(ToAny<Str>(S("a"u8)));
            } catch (Exception e2_) { defer2_.Catch(e2_); }
            done2_: ;
            try { defer2_.Begin(); deferred2_(); } catch (Exception e3_) { defer2_.Catch(e3_); }
            defer2_.End();
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e4_) { defer_.Catch(e4_); }
        defer_.End();
    }
}
