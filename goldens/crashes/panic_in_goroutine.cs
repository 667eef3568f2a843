namespace Go;

/// <summary>A panic in any goroutine ends the program, and no other can recover it.</summary>
public static partial class main_ {
    public static void main() {
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            Recover(panic_);
            Println([ToAny<Str>(S("never runs"u8))]);
        }
        var defer_ = new Defer();
        try {
            Spawn(() => {
                [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred2_() => Println([ToAny<Str>(S("goroutine's defer"u8))]);
                var defer2_ = new Defer();
                try {
                    throw Panic(ToAny<Str>(S("in goroutine"u8)));
                } catch (Exception e2_) { defer2_.Catch(e2_); }
                done2_: ;
                try { defer2_.Begin(); deferred2_(); } catch (Exception e3_) { defer2_.Catch(e3_); }
                defer2_.End();
            });
            {
                var select_ = new Select();
                switch (select_.Wait()) {
                }
            }
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e4_) { defer_.Catch(e4_); }
        defer_.End();
    }
}
