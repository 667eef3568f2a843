using fmt = Go.fmt_;

namespace Go;

/// <summary>An iterator that goes on after a break is caught.</summary>
public static partial class main_ {
    public static void stubborn(Func<bool> yield) {
        yield();
        yield();
    }

    public static void main() {
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            fmt.Println(SliceOf(new Any[] { Recover(panic_) }));
        }
        var defer_ = new Defer();
        try {
            {
                var state_ = new RangeState();
                ((Action<Func<bool>>)stubborn)(() => {
                    state_.Enter();
                    fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("body"u8)) }));
                    return state_.Stop();
                });
                state_.Finish();
            }
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }
}
