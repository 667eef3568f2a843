using fmt = Go.fmt_;
using runtime = Go.runtime_;

namespace Go;

/// <summary>The program ends with main, whatever else is blocked or running.</summary>
public static partial class main_ {
    public static void main() {
        var started = new Chan<bool>(0);
        Spawn(async () => {
            var defers_ = new Defers();
            try {
                {
                    var t_ = SliceOf(new Any[] { ToAny<Str>(S("never runs"u8)) });
                    defers_.Add(() => {
                        fmt.Println(t_);
                    });
                }
                await started.SendAsync(true);
                {
                    var select_ = new Select();
                    switch (await select_.WaitAsync()) {
                    }
                }
            } catch (Exception e_) {
                defers_.Catch(e_);
            }
            done_: ;
            defers_.Run();
        });
        Spawn(async () => {
            await started.SendAsync(true);
            while (true) {
                runtime.Gosched();
            }
        });
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(started.Recv()), ToAny<bool>(started.Recv()) }));
    }
}
