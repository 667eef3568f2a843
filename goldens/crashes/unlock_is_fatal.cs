using fmt = Go.fmt_;

namespace Go;

/// <summary>Unlocking an unlocked mutex cannot be recovered.</summary>
public static partial class main_ {
    public static void main() {
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("never runs"u8)), Recover(panic_) }));
        }
        var defer_ = new Defer();
        try {
            var m = new Box<sync_.Mutex>();
            sync_.Mutex.Unlock(m.Ptr);
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }
}
