using runtime = Go.runtime_;
using strings = Go.strings_;

namespace Go;

public static partial class main_ {
    //go:noinline
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void inner() {
        throw Panic(ToAny<Str>(S("stop"u8)));
    }

    public static void middle() {
        [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
        }
        var defer_ = new Defer();
        try {
            inner();
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.Begin(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }

    public static void main() {
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            Recover(panic_);
            var counters = MakeSlice<Uintptr>(16);
            var frames = runtime.CallersFrames(counters.Sub(0, runtime.Callers(1, counters)));
            for (var more = true; more; ) {
                runtime.Frame frame = default;
                (frame, more) = runtime.Frames.Next(frames);
                if (strings.HasPrefix(frame.Function, S("main."u8))) {
                    Println([ToAny<Str>(frame.Function), ToAny<nint>(frame.Line)]);
                } else {
                    Println([ToAny<Str>(frame.Function)]);
                }
            }
        }
        var defer_ = new Defer();
        try {
            middle();
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }
}
