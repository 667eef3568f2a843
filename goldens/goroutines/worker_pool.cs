// ---- worker_pool.cs
using fmt = Go.fmt_;
using sync = Go.sync_;

namespace Go;

/// <summary>Workers share one queue of jobs.</summary>
public static partial class main_ {
    public static void main() {
        var jobs = new Chan<nint>(0);
        var results = new Chan<nint>(4);
        var workers = new Box<sync.WaitGroup>();
        for (nint i_ = 0; i_ < 8; i_++) {
            sync.WaitGroup.Go(workers.Ptr, Resumable(async () => {
                while (true) {
                    var (n, ok_) = await jobs.RecvOkAsync();
                    if (!ok_) {
                        break;
                    }
                    await results.SendAsync(n * n);
                }
            }));
        }
        Spawn(async () => {
            for (nint n = 0; n < 500; n++) {
                await jobs.SendAsync(n);
            }
            jobs.Close();
            sync.WaitGroup.Wait(workers.Ptr);
            results.Close();
        });
        nint sum = 0;
        while (true) {
            var (n, ok2_) = results.RecvOk();
            if (!ok2_) {
                break;
            }
            sum += n;
        }
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(sum) }));
    }
}

// ---- _async.cs
using fmt = Go.fmt_;
using sync = Go.sync_;

namespace Go;

public static partial class main_ {
    public static async Work main_async_() {
        var jobs = new Chan<nint>(0);
        var results = new Chan<nint>(4);
        var workers = new Box<sync.WaitGroup>();
        for (nint i_ = 0; i_ < 8; i_++) {
            sync.WaitGroup.Go(workers.Ptr, Resumable(async () => {
                while (true) {
                    var (n, ok_) = await jobs.RecvOkAsync();
                    if (!ok_) {
                        break;
                    }
                    await results.SendAsync(n * n);
                }
            }));
        }
        Spawn(async () => {
            for (nint n = 0; n < 500; n++) {
                await jobs.SendAsync(n);
            }
            jobs.Close();
            sync.WaitGroup.Wait(workers.Ptr);
            results.Close();
        });
        nint sum = 0;
        while (true) {
            var (n, ok2_) = await results.RecvOkAsync();
            if (!ok2_) {
                break;
            }
            sum += n;
        }
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(sum) }));
    }
}
