using context = Go.context_;
using fmt = Go.fmt_;
using time = Go.time_;

namespace Go;

/// <summary>A deadline cancels a context and its children.</summary>
public static partial class main_ {
    public static void main() {
        var defers_ = new Defers();
        try {
            var (parent, cancel) = context.WithTimeout(context.Background(), new time.Duration(2000000));
            {
                var t_ = cancel;
                defers_.Add(() => {
                    t_.v();
                }, t_.v);
            }
            var (child, stop) = context.WithCancel(parent);
            {
                var t2_ = stop;
                defers_.Add(() => {
                    t2_.v();
                }, t2_.v);
            }
            child.Done().v.Recv();
            fmt.Println(SliceOf(new Any[] { parent.Err().v, child.Err().v }));
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
    }
}
