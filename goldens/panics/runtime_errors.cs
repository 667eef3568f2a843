using fmt = Go.fmt_;
using runtime = Go.runtime_;

namespace Go;

/// <summary>Faults in arithmetic and in maps are run-time errors.</summary>
public static partial class main_ {
    public static void @try(Action f) {
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            fmt.Println(SliceOf(new Any[] { Recover(panic_).Assert<runtime.Error, Any>().v }));
        }
        var defer_ = new Defer();
        try { f(); } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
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
