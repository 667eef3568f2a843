using fmt = Go.fmt_;

namespace Go;

/// <summary>A loop body's break, continue and return reach the iterator as yield's result.</summary>
public static partial class main_ {
    public static void count(Func<nint, bool> yield) {
        var t_ = SliceOf(new Any[] { ToAny<Str>(S("iterator ends"u8)) });
        [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() => fmt.Println(t_);
        var defer_ = new Defer();
        try {
            for (nint i = 0; yield(i); i++) {
            }
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.Begin(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }

    public static (Str, nint) find(nint want) {
        Str blank_ = default;
        nint blank2_ = default;
        {
            var state_ = new RangeState();
            var exit_ = 0;
            ((Action<Func<nint, bool>>)count)((n) => {
                state_.Enter();
                if (n * n >= want) {
                    (blank_, blank2_) = (S("found"u8), n);
                    exit_ = 1;
                    return state_.Stop();
                }
                return state_.Next();
            });
            state_.Finish();
            if (exit_ == 1) {
                return (blank_, blank2_);
            }
        }
        return (S("none"u8), 0);
    }

    public static void main() {
        {
            var state_ = new RangeState();
            ((Action<Func<nint, bool>>)count)((n) => {
                state_.Enter();
                if (n == 1) {
                    return state_.Next();
                }
                if (n == 3) {
                    return state_.Stop();
                }
                fmt.Println(SliceOf(new Any[] { ToAny<nint>(n) }));
                return state_.Next();
            });
            state_.Finish();
        }
        var t_ = find(50);
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(t_.Item1), ToAny<nint>(t_.Item2) }));
    }
}
