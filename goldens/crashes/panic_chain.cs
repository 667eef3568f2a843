namespace Go;

/// <summary>A crash lists every panic under way, and marks the recovered ones.</summary>
public static partial class main_ {
    public static void main() {
        [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            throw Panic(ToAny<Str>(S("third"u8)));
        }
        var defer_ = new Defer();
        try {
            [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred2_() {
                var panic_ = Claim();
                Recover(panic_);
                throw Panic(ToAny<Str>(S("second"u8)));
            }
            var defer2_ = new Defer();
            try {
                throw Panic(ToAny<Str>(S("first"u8)));
            } catch (Exception e2_) { defer2_.Catch(e2_); }
            done2_: ;
            try { defer2_.BeginRecovering(); deferred2_(); } catch (Exception e3_) { defer2_.Catch(e3_); }
            defer2_.End();
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.Begin(); deferred_(); } catch (Exception e4_) { defer_.Catch(e4_); }
        defer_.End();
    }
}
