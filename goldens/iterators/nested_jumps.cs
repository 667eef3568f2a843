using fmt = Go.fmt_;
using iter = Go.iter_;

namespace Go;

/// <summary>Labels, goto and a break after an inner loop cross range-over-func bodies.</summary>
public static partial class main_ {
    public static iter.Seq<nint> upTo(nint n) {
        return new iter.Seq<nint>((yield) => {
            for (nint i = 0; i < n; i++) {
                if (!yield(i)) {
                    return;
                }
            }
        });
    }

    public static void main() {
        {
            var state_ = new RangeState();
            upTo(5).v((i) => {
                state_.Enter();
                {
                    var state2_ = new RangeState();
                    var exit2_ = 0;
                    upTo(5).v((j) => {
                        state2_.Enter();
                        if (j > i) {
                            exit2_ = 1;
                            return state2_.Stop();
                        }
                        if (i == 2) {
                            exit2_ = 2;
                            return state2_.Stop();
                        }
                        fmt.Println(SliceOf(new Any[] { ToAny<nint>(i), ToAny<nint>(j) }));
                        return state2_.Next();
                    });
                    state2_.Finish();
                    if (exit2_ == 1) {
                        return state_.Next();
                    }
                    if (exit2_ == 2) {
                        return state_.Stop();
                    }
                }
                return state_.Next();
            });
            state_.Finish();
        }
        {
            var state3_ = new RangeState();
            upTo(5).v((i) => {
                state3_.Enter();
                {
                    var state4_ = new RangeState();
                    upTo(2).v((j) => {
                        state4_.Enter();
                        fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("inner"u8)), ToAny<nint>(i), ToAny<nint>(j) }));
                        return state4_.Next();
                    });
                    state4_.Finish();
                }
                if (i == 1) {
                    return state3_.Stop();
                }
                return state3_.Next();
            });
            state3_.Finish();
        }
        {
            var state5_ = new RangeState();
            var exit5_ = 0;
            upTo(5).v((i) => {
                state5_.Enter();
                if (i == 2) {
                    exit5_ = 1;
                    return state5_.Stop();
                }
                return state5_.Next();
            });
            state5_.Finish();
            if (exit5_ == 1) {
                goto done_;
            }
        }
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("never"u8)) }));
        done_: ;
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("done"u8)) }));
    }
}
