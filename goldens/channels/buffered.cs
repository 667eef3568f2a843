namespace Go;

/// <summary>A buffered channel is a queue, which can be drained after it is closed.</summary>
public static unsafe partial class main_ {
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
