using fmt = Go.fmt_;

namespace Go;

/// <summary>Closing twice, closing nil and sending after a close all panic.</summary>
public static partial class main_ {
    public static void @try(Action f) {
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            fmt.Println(SliceOf(new Any[] { Recover(panic_) }));
        }
        var defer_ = new Defer();
        try { f(); } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }

    public static void main() {
        var c = new Chan<nint>(0);
        nint size = -1;
        Chan<nint> none = default;
        @try(() => {
            {
                var t_ = c;
                Spawn(() => {
                    t_.Close();
                });
            }
            c.Send((nint)1);
        });
        @try(() => {
            c.Close();
        });
        @try(() => {
            none.Close();
        });
        @try(() => {
            _ = new Chan<nint>(size);
        });
    }
}
