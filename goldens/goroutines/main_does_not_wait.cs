using fmt = Go.fmt_;
using runtime = Go.runtime_;

namespace Go;

/// <summary>The program ends with main, whatever else is blocked or running.</summary>
public static partial class main_ {
    public static void main() {
        var started = new Chan<bool>(0);
        Spawn(async () => {
            var t_ = SliceOf(new Any[] { ToAny<Str>(S("never runs"u8)) });
            [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() => fmt.Println(t_);
            var defer_ = new Defer();
            try {
                await started.SendAsync(true);
                {
                    var select_ = new Select();
                    switch (await select_.WaitAsync()) {
                    }
                }
            } catch (Exception e_) { defer_.Catch(e_); }
            done_: ;
            try { defer_.Begin(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
            defer_.End();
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
