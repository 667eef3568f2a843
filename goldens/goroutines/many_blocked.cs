// ---- many_blocked.cs
using sync = Go.sync_;
using time = Go.time_;

namespace Go;

/// <summary>More goroutines are blocked at once than the system has threads.</summary>
public static partial class main_ {
    public static void relay(RecvChan<nint> @in, SendChan<nint> @out) {
        @out.v.Send(next(@in));
    }

    public static nint next(RecvChan<nint> @in) {
        return @in.v.Recv() + 1;
    }

    public static void main() {
        const int n = 20000;
        var started = new Box<sync.WaitGroup>();
        var ended = new Box<sync.WaitGroup>();
        var gate = new Chan<Unit>(0);
        var first = new Chan<nint>(0);
        var last = first;
        var sleeper = Resumable<time.Duration>(async (pause) => {
            sync.WaitGroup.Done(started.Ptr);
            {
                var select_ = new Select();
                select_.Recv(gate);
                select_.Recv(time.After(pause).v);
                switch (await select_.WaitAsync()) {
                    case 0: {
                        break;
                    }
                    case 1: {
                        break;
                    }
                }
            }
        });
        for (nint i_ = 0; i_ < n; i_++) {
            var @out = new Chan<nint>(0);
            {
                var t_ = new RecvChan<nint>(last);
                var t2_ = new SendChan<nint>(@out);
                Spawn(async () => {
                    await relay_async_(t_, t2_);
                });
            }
            last = @out;
            sync.WaitGroup.Add(started.Ptr, 2);
            {
                var t3_ = sleeper;
                var t4_ = new time.Duration(time.Hour);
                Spawn(async () => {
                    await t3_.CallAsync(t4_);
                });
            }
            sync.WaitGroup.Go(ended.Ptr, Resumable(async () => {
                sync.WaitGroup.Done(started.Ptr);
                await gate.RecvAsync();
            }));
        }
        sync.WaitGroup.Wait(started.Ptr);
        first.Send((nint)0);
        gate.Close();
        sync.WaitGroup.Wait(ended.Ptr);
        Println([ToAny<nint>(last.Recv())]);
    }
}

// ---- _async.cs
namespace Go;

public static partial class main_ {
    public static async Work relay_async_(RecvChan<nint> @in, SendChan<nint> @out) {
        var t_ = await next_async_(@in);
        await @out.v.SendAsync(t_);
    }

    public static async Work<nint> next_async_(RecvChan<nint> @in) {
        var t_ = await @in.v.RecvAsync();
        return t_ + 1;
    }
}
