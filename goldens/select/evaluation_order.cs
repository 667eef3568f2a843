using fmt = Go.fmt_;

namespace Go;

/// <summary>A select evaluates channels and sent values once, in order, and a receive's target only if chosen.</summary>
public static partial class main_ {
    public static T note<T>(Str name, T v) {
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(name) }));
        return v;
    }

    public static void main() {
        var ready = new Chan<nint>(1);
        var idle = new Chan<nint>(0);
        ready.Send((nint)7);
        Array2<Any> got = default;
        bool ok = default;
        {
            var select_ = new Select();
            select_.Send(note<Chan<nint>>(S("send channel"u8), idle), note<nint>(S("sent value"u8), 1));
            var case_ = select_.Recv(note<Chan<nint>>(S("idle channel"u8), idle));
            var case2_ = select_.Recv(note<Chan<nint>>(S("ready channel"u8), ready));
            switch (select_.Wait()) {
                case 0: {
                    break;
                }
                case 1: {
                    var t_ = note<nint>(S("unused target"u8), 0);
                    got.At(t_) = ToAny<nint>(case_.Value);
                    break;
                }
                case 2: {
                    var t2_ = note<nint>(S("target"u8), 1);
                    got.At(t2_) = ToAny<nint>(case2_.Value);
                    ok = case2_.Ok;
                    break;
                }
            }
        }
        fmt.Println(SliceOf(new Any[] { ToAny<Array2<Any>>(got), ToAny<bool>(ok) }));
    }
}
