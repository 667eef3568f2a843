using context = Go.context_;
using fmt = Go.fmt_;
using time = Go.time_;

namespace Go;

/// <summary>A deadline cancels a context and its children.</summary>
public static partial class main_ {
    public static void main() {
        var (parent, cancel) = context.WithTimeout(context.Background(), new time.Duration(2000000));
        var t_ = cancel;
        [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() => t_.v();
        var defer_ = new Defer();
        try {
            var (child, stop) = context.WithCancel(parent);
            var t2_ = stop;
            [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred2_() => t2_.v();
            var defer2_ = new Defer();
            try {
                child.Done().v.Recv();
                fmt.Println(SliceOf(new Any[] { parent.Err().v, child.Err().v }));
            } catch (Exception e2_) { defer2_.Catch(e2_); }
            done2_: ;
            try { defer2_.Begin(t2_.v); deferred2_(); } catch (Exception e3_) { defer2_.Catch(e3_); }
            defer2_.End();
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.Begin(t_.v); deferred_(); } catch (Exception e4_) { defer_.Catch(e4_); }
        defer_.End();
    }
}
