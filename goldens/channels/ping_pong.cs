namespace Go;

/// <summary>An unbuffered send and its receive happen together.</summary>
public static unsafe partial class main_ {
    public static void echo(RecvChan<nint> @in, SendChan<nint> @out) {
        while (true) {
            var (n, ok_) = @in.v.RecvOk();
            if (!ok_) {
                break;
            }
            @out.v.Send(n * 2);
        }
        @out.v.Close();
    }

    public static void main() {
        var @in = new Chan<nint>(0);
        var @out = new Chan<nint>(0);
        {
            var t_ = new RecvChan<nint>(@in);
            var t2_ = new SendChan<nint>(@out);
            Spawn(() => {
                echo(t_, t2_);
            });
        }
        for (nint i = 0; i < 3; i++) {
            @in.Send(i);
            Println([ToAny<nint>(@out.Recv())]);
        }
        @in.Close();
        var (_, open) = @out.RecvOk();
        Println([ToAny<bool>(open)]);
    }
}
