using fmt = Go.fmt_;
using slices = Go.slices_;

namespace Go;

/// <summary>A defer in a range-over-func body belongs to the enclosing function, generic or not.</summary>
public static partial class main_ {
    public static void each<T>(Golib.Slice<T> values) {
        var defers_ = new Defers();
        try {
            {
                var state_ = new RangeState();
                slices.All<Golib.Slice<T>, T>(values).v((i, v) => {
                    state_.Enter();
                    {
                        var t_ = SliceOf(new Any[] { ToAny<Str>(S("deferred"u8)), ToAny<nint>(i), ToAny<T>(v) });
                        defers_.Add(() => {
                            fmt.Println(t_);
                        });
                    }
                    return state_.Next();
                });
                state_.Finish();
            }
            fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("loop is over"u8)) }));
        } catch (Exception e_) { defers_.Catch(e_); }
        done_: ;
        defers_.Run();
    }

    public static nint sum() {
        nint total = default;
        var defers_ = new Defers();
        try {
            {
                var state_ = new RangeState();
                slices.Values<Golib.Slice<nint>, nint>(SliceOf(new nint[] { 1, 2 })).v((v) => {
                    state_.Enter();
                    defers_.Add(() => {
                        total += v;
                    });
                    return state_.Next();
                });
                state_.Finish();
            }
            total = 100;
            goto done_;
        } catch (Exception e_) { defers_.Catch(e_); }
        done_: ;
        defers_.Run();
        return total;
    }

    public static void main() {
        each<Str>(SliceOf(new Str[] { S("a"u8), S("b"u8) }));
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(sum()) }));
    }
}
