namespace Go;

/// <summary>A panic in a deferred call replaces the one under way.</summary>
public static partial class main_ {
    public static void main() {
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            Println([ToAny<Str>(Recover(panic_).Assert<Str, Any>()), ToAny<bool>(Recover(panic_).IsNil)]);
        }
        var defer_ = new Defer();
        try {
            [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred2_() => Println([ToAny<Str>(S("still runs"u8))]);
            var defer2_ = new Defer();
            try {
                [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred3_() {
                    throw Panic(ToAny<Str>(S("second"u8)));
                }
                var defer3_ = new Defer();
                try {
                    throw Panic(ToAny<Str>(S("first"u8)));
                } catch (Exception e3_) { defer3_.Catch(e3_); }
                done3_: ;
                try { defer3_.Begin(); deferred3_(); } catch (Exception e4_) { defer3_.Catch(e4_); }
                defer3_.End();
            } catch (Exception e2_) { defer2_.Catch(e2_); }
            done2_: ;
            try { defer2_.Begin(); deferred2_(); } catch (Exception e5_) { defer2_.Catch(e5_); }
            defer2_.End();
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e6_) { defer_.Catch(e6_); }
        defer_.End();
    }
}
