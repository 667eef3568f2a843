// ---- spinners_starve_nobody.cs
using atomic = Go.sync_atomic_;
using runtime = Go.runtime_;

namespace Go;

/// <summary>Goroutines that never block do not keep the others from running.</summary>
public static partial class main_ {
    public static void main() {
        var stop = new Box<atomic.Bool>();
        var done = new Chan<bool>(0);
        var spinners = runtime.GOMAXPROCS(0) + 1;
        for (nint i_ = 0; i_ < spinners; i_++) {
            Spawn(async () => {
                while (!atomic.Bool.Load(stop.Ptr)) {
                }
                await done.SendAsync(true);
            });
        }
        Spawn(() => {
            runtime.Gosched();
            atomic.Bool.Store(stop.Ptr, true);
        });
        for (nint i2_ = 0; i2_ < spinners; i2_++) {
            done.Recv();
        }
        Println([ToAny<Str>(S("stopped"u8))]);
    }
}

// ---- _async.cs
using atomic = Go.sync_atomic_;
using runtime = Go.runtime_;

namespace Go;

public static partial class main_ {
    public static async Work main_async_() {
        var stop = new Box<atomic.Bool>();
        var done = new Chan<bool>(0);
        var spinners = runtime.GOMAXPROCS(0) + 1;
        for (nint i_ = 0; i_ < spinners; i_++) {
            Spawn(async () => {
                while (!atomic.Bool.Load(stop.Ptr)) {
                }
                await done.SendAsync(true);
            });
        }
        Spawn(() => {
            runtime.Gosched();
            atomic.Bool.Store(stop.Ptr, true);
        });
        for (nint i2_ = 0; i2_ < spinners; i2_++) {
            await done.RecvAsync();
        }
        Println([ToAny<Str>(S("stopped"u8))]);
    }
}
