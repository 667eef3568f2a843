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
        var defers_ = new Defers();
        try {
            defers_.Add(() => {
            });
            inner();
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
    }

    public static void main() {
        var defers_ = new Defers();
        try {
            defers_.AddRecovering([Recovers] [MethodImpl(MethodImplOptions.NoInlining)] () => {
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
            });
            middle();
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
    }
}
