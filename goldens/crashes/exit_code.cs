using fmt = Go.fmt_;
using os = Go.os_;

namespace Go;

/// <summary>os.Exit ends the program at once, without deferred calls.</summary>
public static partial class main_ {
    public static void main() {
        var defers_ = new Defers();
        try {
            {
                var t_ = SliceOf(new Any[] { ToAny<Str>(S("never runs"u8)) });
                defers_.Add(() => {
                    fmt.Println(t_);
                });
            }
            fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("leaving"u8)) }));
            os.Exit(3);
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
    }
}
