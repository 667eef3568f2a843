using fmt = Go.fmt_;

namespace Go;

/// <summary>Built-ins can be deferred, and a nil function panics only when it is run.</summary>
public static partial class main_ {
    public static void main() {
        var m = new Map<nint, nint>(1) { [1] = 1 };
        var s = SliceOf(new nint[] { 0, 0 });
        var c = new Chan<nint>(0);
        ((Action)(() => {
            var defers_ = new Defers();
            try {
                defers_.AddRecovering([Recovers] () => {
                    var panic_ = Claim();
                    fmt.Println(SliceOf(new Any[] { Recover(panic_) }));
                });
                {
                    var t_ = m;
                    defers_.Add(() => {
                        t_.Delete((nint)1);
                    });
                }
                {
                    var t2_ = s;
                    var t3_ = SliceOf(new nint[] { 7, 8 });
                    defers_.Add(() => {
                        Copy(t2_, t3_);
                    });
                }
                {
                    var t4_ = c;
                    defers_.Add(() => {
                        t4_.Close();
                    });
                }
                Action f = default;
                {
                    var t5_ = f;
                    defers_.Add(() => {
                        t5_();
                    }, t5_);
                }
                fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("body ends"u8)), ToAny<Map<nint, nint>>(m), ToAny<Slice<nint>>(s) }));
            } catch (Exception e_) { defers_.Catch(e_); }
            done_: ;
            defers_.Run();
        }))();
        fmt.Println(SliceOf(new Any[] { ToAny<Map<nint, nint>>(m), ToAny<Slice<nint>>(s), ToAny<nint>(c.Recv()) }));
    }
}
