using runtime = Go.runtime_;

namespace Go;

public static partial class main_ {
    public static void main() {
        var defers_ = new Defers();
        try {
            var done = new Chan<bool>(0);
            Spawn(async () => {
                var t_ = await done.RecvAsync();
                Println([ToAny<Str>(S("outlives main:"u8)), ToAny<bool>(!t_)]);
            });
            {
                var t2_ = done;
                defers_.Add(() => {
                    t2_.Close();
                });
            }
            runtime.Goexit();
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
    }
}
