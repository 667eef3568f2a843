using fmt = Go.fmt_;
using runtime = Go.runtime_;

namespace Go;

/// <summary>Goexit runs deferred calls, and recover does not stop it.</summary>
public static partial class main_ {
    public static void main() {
        var done = new Chan<bool>(0);
        Spawn(() => {
            var t_ = done;
            [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() => t_.Close();
            var defer_ = new Defer();
            try {
                ((Action)(() => {
                    [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred2_() {
                        var panic_ = Claim();
                        fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("recovered"u8)), Recover(panic_) }));
                    }
                    var defer2_ = new Defer();
                    try { runtime.Goexit(); } catch (Exception e2_) { defer2_.Catch(e2_); }
                    done2_: ;
                    try { defer2_.BeginRecovering(); deferred2_(); } catch (Exception e3_) { defer2_.Catch(e3_); }
                    defer2_.End();
                }))();
                fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("never runs"u8)) }));
            } catch (Exception e_) { defer_.Catch(e_); }
            done_: ;
            try { defer_.Begin(); deferred_(); } catch (Exception e4_) { defer_.Catch(e4_); }
            defer_.End();
        });
        done.Recv();
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("main goes on"u8)) }));
    }
}
