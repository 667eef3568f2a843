using fmt = Go.fmt_;
using runtime = Go.runtime_;

namespace Go;

/// <summary>A stack has no frame for a method value, a promotion or an interface call.</summary>
public static partial class main_ {
    [Struct("inner")]
    public partial struct inner {
    }

    [Struct("outer")]
    public partial struct outer {
        [Field("inner", Embedded = true, Index = 0)]
        public ref main_.inner inner => ref Zero<main_.inner>();
    }

    public partial struct inner {
        [MethodImpl(MethodImplOptions.NoInlining)]
        public static void trace(inner blank_) {
            var pcs = MakeSlice<Uintptr>(16);
            var frames = runtime.CallersFrames(pcs.Sub(0, runtime.Callers(1, pcs)));
            while (true) {
                var (frame, more) = runtime.Frames.Next(frames);
                fmt.Println(SliceOf(new Any[] { ToAny<Str>(frame.Function), ToAny<nint>(frame.Line) }));
                if (!more || frame.Function == S("main.main"u8)) {
                    return;
                }
            }
        }
    }

    public static void call(Action f) {
        f();
    }

    public static void main() {
        var t = ToIface<Ptr<outer>, Interface_trace_76695c8b_>(NoSize<outer>());
        var t_ = t;
        t_.v.RequireValue();
        call([Recovers] () => {
            t_.trace();
        });
    }
}
