using fmt = Go.fmt_;

namespace Go;

/// <summary>Closing twice, closing nil and sending after a close all panic.</summary>
public static partial class main_ {
    public static void @try(Action f) {
        var defers_ = new Defers();
        try {
            defers_.AddRecovering([Recovers] () => {
                var panic_ = Claim();
                fmt.Println(SliceOf(new Any[] { Recover(panic_) }));
            });
            f();
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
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
