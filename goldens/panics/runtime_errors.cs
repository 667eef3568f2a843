using fmt = Go.fmt_;
using runtime = Go.runtime_;

namespace Go;

/// <summary>Faults in arithmetic and in maps are run-time errors.</summary>
public static partial class main_ {
    public static void @try(Action f) {
        var defers_ = new Defers();
        try {
            defers_.AddRecovering([Recovers] () => {
                var panic_ = Claim();
                fmt.Println(SliceOf(new Any[] { Recover(panic_).Assert<runtime.Error, Any>().v }));
            });
            f();
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
    }

    public static void main() {
        nint zero = 0;
        nint minus = -1;
        Map<nint, nint> none = default;
        @try(() => {
            Div((nint)1, zero);
        });
        @try(() => {
            _ = (byte)(1 % (byte)zero);
        });
        @try(() => {
            Shl((nint)1, ShiftCount(minus));
        });
        @try(() => {
            none.Set((nint)0, (nint)1);
        });
        @try(() => {
            new Map<Any, nint>().Set(ToAny<Slice<nint>>(MakeSlice<nint>(0)), (nint)1);
        });
        @try(() => {
            throw Panic(default(Any));
        });
    }
}
