using fmt = Go.fmt_;
using runtime = Go.runtime_;

namespace Go;

/// <summary>Goexit runs deferred calls, and recover does not stop it.</summary>
public static partial class main_ {
    public static void main() {
        var done = new Chan<bool>(0);
        Spawn(() => {
            var defers_ = new Defers();
            try {
                {
                    var t_ = done;
                    defers_.Add(() => {
                        t_.Close();
                    });
                }
                ((Action)(() => {
                    var defers2_ = new Defers();
                    try {
                        defers2_.AddRecovering([Recovers] () => {
                            var panic_ = Claim();
                            fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("recovered"u8)), Recover(panic_) }));
                        });
                        runtime.Goexit();
                    } catch (Exception e2_) {
                        defers2_.Catch(e2_);
                    }
                    done2_: ;
                    defers2_.Run();
                }))();
                fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("never runs"u8)) }));
            } catch (Exception e_) {
                defers_.Catch(e_);
            }
            done_: ;
            defers_.Run();
        });
        done.Recv();
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("main goes on"u8)) }));
    }
}
