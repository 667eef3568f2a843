// ---- buffered.cs
namespace Go;

/// <summary>A buffered channel is a queue, which can be drained after it is closed.</summary>
public static partial class main_ {
    public static void main() {
        var c = new Chan<Str>(3);
        c.Send(S("a"u8));
        c.Send(S("b"u8));
        Println([ToAny<nint>(c.Len()), ToAny<nint>(c.Cap()), ToAny<Str>(c.Recv())]);
        c.Send(S("c"u8));
        c.Close();
        while (true) {
            var (s, ok_) = c.RecvOk();
            if (!ok_) {
                break;
            }
            Println([ToAny<Str>(s)]);
        }
        var (s_, ok) = c.RecvOk();
        Println([ToAny<bool>(s_ == default(Str)), ToAny<bool>(ok)]);
    }
}

// ---- _async.cs
namespace Go;

public static partial class main_ {
    public static async Work main_async_() {
        var c = new Chan<Str>(3);
        await c.SendAsync(S("a"u8));
        await c.SendAsync(S("b"u8));
        var t_ = c.Len();
        var t2_ = c.Cap();
        var t3_ = await c.RecvAsync();
        Println([ToAny<nint>(t_), ToAny<nint>(t2_), ToAny<Str>(t3_)]);
        await c.SendAsync(S("c"u8));
        c.Close();
        while (true) {
            var (s, ok_) = await c.RecvOkAsync();
            if (!ok_) {
                break;
            }
            Println([ToAny<Str>(s)]);
        }
        var (s_, ok) = await c.RecvOkAsync();
        Println([ToAny<bool>(s_ == default(Str)), ToAny<bool>(ok)]);
    }
}
