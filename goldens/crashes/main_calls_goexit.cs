using runtime = Go.runtime_;

namespace Go;

public static unsafe partial class main_ {
    public static void main() {
        var defers_ = new Defers();
        try {
            var done = new Chan<bool>(0);
            Spawn(() => {
                Println([ToAny<Str>(S("outlives main:"u8)), ToAny<bool>(!done.Recv())]);
            });
            {
                var t_ = done;
                defers_.Add(() => {
                    t_.Close();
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
