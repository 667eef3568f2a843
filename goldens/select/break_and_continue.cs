// ---- break_and_continue.cs
using fmt = Go.fmt_;

namespace Go;

/// <summary>break leaves the select, unless it names the loop.</summary>
public static partial class main_ {
    public static void main() {
        var c = new Chan<nint>(4);
        for (nint i = 0; i < 4; i++) {
            c.Send(i);
        }
        c.Close();
        {
            while (true) {
                {
                    var select_ = new Select();
                    var case_ = select_.Recv(c);
                    switch (select_.Wait()) {
                        case 0: {
                            var n = case_.Value;
                            var ok = case_.Ok;
                            if (!ok) {
                                goto break_;
                            }
                            if (n == 1) {
                                continue;
                            }
                            if (n == 2) {
                                break;
                            }
                            fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("got"u8)), ToAny<nint>(n) }));
                            break;
                        }
                    }
                }
                fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("after select"u8)) }));
            }
            break_: ;
        }
    }
}

// ---- _async.cs
using fmt = Go.fmt_;

namespace Go;

public static partial class main_ {
    public static async Work main_async_() {
        var c = new Chan<nint>(4);
        for (nint i = 0; i < 4; i++) {
            await c.SendAsync(i);
        }
        c.Close();
        {
            while (true) {
                {
                    var select_ = new Select();
                    var case_ = select_.Recv(c);
                    switch (await select_.WaitAsync()) {
                        case 0: {
                            var n = case_.Value;
                            var ok = case_.Ok;
                            if (!ok) {
                                goto break_;
                            }
                            if (n == 1) {
                                continue;
                            }
                            if (n == 2) {
                                break;
                            }
                            fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("got"u8)), ToAny<nint>(n) }));
                            break;
                        }
                    }
                }
                fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("after select"u8)) }));
            }
            break_: ;
        }
    }
}
