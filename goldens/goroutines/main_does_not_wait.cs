using fmt = Go.fmt_;
using runtime = Go.runtime_;

namespace Go;

/// <summary>The program ends with main, whatever else is blocked or running.</summary>
public static unsafe partial class main_ {
    public static void main() {
        var started = new Chan<bool>(0);
        Spawn(() => {
            var defers_ = new Defers();
            try {
                {
                    var t_ = SliceOf(new Any[] { ToAny<Str>(S("never runs"u8)) });
                    defers_.Add(() => {
                        fmt.Println(t_);
                    });
                }
                started.Send(true);
                {
                    var select_ = new Select();
                    switch (select_.Wait()) {
                    }
                }
            } catch (Exception e_) {
                defers_.Catch(e_);
            }
            done_: ;
            defers_.Run();
        });
        Spawn(() => {
            started.Send(true);
            while (true) {
                runtime.Gosched();
            }
        });
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(started.Recv()), ToAny<bool>(started.Recv()) }));
    }
}
