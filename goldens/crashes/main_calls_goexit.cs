using runtime = Go.runtime_;

namespace Go;

public static partial class main_ {
    public static void main() {
        var done = new Chan<bool>(0);
        Spawn(async () => {
            var t_ = await done.RecvAsync();
            Println([ToAny<Str>(S("outlives main:"u8)), ToAny<bool>(!t_)]);
        });
        var t2_ = done;
        [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() => t2_.Close();
        var defer_ = new Defer();
        try {
            runtime.Goexit();
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.Begin(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }
}
