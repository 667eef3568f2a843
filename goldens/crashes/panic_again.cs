using fmt = Go.fmt_;

namespace Go;

/// <summary>Panicking again with the recovered value is reported once.</summary>
public static partial class main_ {
    public static void main() {
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            throw Panic(Recover(panic_));
        }
        var defer_ = new Defer();
        try {
            throw Panic(fmt.Errorf(S("code %d"u8), SliceOf(new Any[] { ToAny<nint>(7) })).v);
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }
}
