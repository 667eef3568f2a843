// ---- default_and_nil.cs
using fmt = Go.fmt_;

namespace Go;

/// <summary>default runs when nothing is ready, and a nil channel never is.</summary>
public static partial class main_ {
    public static void main() {
        var c = new Chan<nint>(1);
        Chan<nint> none = default;
        for (nint i = 0; i < 4; i++) {
            {
                var select_ = new Select();
                select_.Send(c, i);
                select_.Recv(none);
                select_.Send(none, i);
                switch (select_.Poll()) {
                    case 0: {
                        fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("sent"u8)), ToAny<nint>(i) }));
                        break;
                    }
                    case 1: {
                        fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("never"u8)) }));
                        break;
                    }
                    case 2: {
                        fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("never"u8)) }));
                        break;
                    }
                    default: {
                        fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("full"u8)), ToAny<nint>(c.Recv()) }));
                        break;
                    }
                }
            }
        }
    }
}

// ---- _async.cs
using fmt = Go.fmt_;

namespace Go;

public static partial class main_ {
    public static async Work main_async_() {
        var c = new Chan<nint>(1);
        Chan<nint> none = default;
        for (nint i = 0; i < 4; i++) {
            {
                var select_ = new Select();
                select_.Send(c, i);
                select_.Recv(none);
                select_.Send(none, i);
                switch (select_.Poll()) {
                    case 0: {
                        fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("sent"u8)), ToAny<nint>(i) }));
                        break;
                    }
                    case 1: {
                        fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("never"u8)) }));
                        break;
                    }
                    case 2: {
                        fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("never"u8)) }));
                        break;
                    }
                    default: {
                        var t_ = await c.RecvAsync();
                        fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("full"u8)), ToAny<nint>(t_) }));
                        break;
                    }
                }
            }
        }
    }
}
