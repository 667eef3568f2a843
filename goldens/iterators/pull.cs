using fmt = Go.fmt_;
using iter = Go.iter_;

namespace Go;

/// <summary>iter.Pull runs an iterator a step at a time, and stop unwinds it.</summary>
public static partial class main_ {
    public static void letters(Func<Str, bool> yield) {
        var t_ = SliceOf(new Any[] { ToAny<Str>(S("cleaned up"u8)) });
        [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() => fmt.Println(t_);
        var defer_ = new Defer();
        try {
            {
                var t2_ = SliceOf(new Str[] { S("a"u8), S("b"u8), S("c"u8) });
                for (nint i_ = 0; i_ < t2_.Len; i_++) {
                    var s = t2_.Unchecked(i_);
                    fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("making"u8)), ToAny<Str>(s) }));
                    if (!yield(s)) {
                        goto done_;
                    }
                }
            }
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.Begin(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }

    public static void main() {
        var (next, stop) = iter.Pull<Str>(new iter.Seq<Str>(letters));
        var t_ = next();
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(t_.Item1), ToAny<bool>(t_.Item2) }));
        var t2_ = next();
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(t2_.Item1), ToAny<bool>(t2_.Item2) }));
        stop();
        var t3_ = next();
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(t3_.Item1), ToAny<bool>(t3_.Item2) }));
    }
}
