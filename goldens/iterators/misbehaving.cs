using fmt = Go.fmt_;

namespace Go;

/// <summary>An iterator that goes on after a break is caught.</summary>
public static partial class main_ {
    public static void stubborn(Func<bool> yield) {
        yield();
        yield();
    }

    public static void main() {
        var defers_ = new Defers();
        try {
            defers_.AddRecovering([Recovers] () => {
                var panic_ = Claim();
                fmt.Println(SliceOf(new Any[] { Recover(panic_) }));
            });
            {
                var state_ = new RangeState();
                ((Action<Func<bool>>)stubborn)(() => {
                    state_.Enter();
                    fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("body"u8)) }));
                    return state_.Stop();
                });
                state_.Finish();
            }
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
    }
}
