using fmt = Go.fmt_;
using os = Go.os_;

namespace Go;

/// <summary>os.Exit ends the program at once, without deferred calls.</summary>
public static partial class main_ {
    public static void main() {
        var t_ = SliceOf(new Any[] { ToAny<Str>(S("never runs"u8)) });
        [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() => fmt.Println(t_);
        var defer_ = new Defer();
        try { fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("leaving"u8)) })); os.Exit(3); } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.Begin(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }
}
