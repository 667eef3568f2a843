// ---- ping_pong.cs
namespace Go;

/// <summary>An unbuffered send and its receive happen together.</summary>
public static partial class main_ {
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
            Spawn(async () => {
                await echo_async_(t_, t2_);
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

// ---- _async.cs
namespace Go;

public static partial class main_ {
    public static async Work echo_async_(RecvChan<nint> @in, SendChan<nint> @out) {
        while (true) {
            var (n, ok_) = await @in.v.RecvOkAsync();
            if (!ok_) {
                break;
            }
            await @out.v.SendAsync(n * 2);
        }
        @out.v.Close();
    }

    public static async Work main_async_() {
        var @in = new Chan<nint>(0);
        var @out = new Chan<nint>(0);
        {
            var t_ = new RecvChan<nint>(@in);
            var t2_ = new SendChan<nint>(@out);
            Spawn(async () => {
                await echo_async_(t_, t2_);
            });
        }
        for (nint i = 0; i < 3; i++) {
            await @in.SendAsync(i);
            var t3_ = await @out.RecvAsync();
            Println([ToAny<nint>(t3_)]);
        }
        @in.Close();
        var (_, open) = await @out.RecvOkAsync();
        Println([ToAny<bool>(open)]);
    }
}
