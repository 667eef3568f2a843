// ---- arguments_evaluated_at_go.cs
using fmt = Go.fmt_;

namespace Go;

/// <summary>A go statement evaluates its function and arguments at once.</summary>
public static partial class main_ {
    [Struct("job")]
    public partial struct job {
        public nint id;

        public static void run(job j, nint n, RecvChan<bool> start, SendChan<Str> done) {
            start.v.Recv();
            done.v.Send(fmt.Sprint(SliceOf(new Any[] { ToAny<nint>(j.id), ToAny<nint>(n) })));
        }
    }

    public static void main() {
        var start = new Chan<bool>(0);
        var done = new Chan<Str>(0);
        var j = new job { id = 1 };
        nint n = 2;
        {
            var t_ = j;
            var t2_ = n;
            var t3_ = new RecvChan<bool>(start);
            var t4_ = new SendChan<Str>(done);
            Spawn(async () => {
                await job.run_async_(t_, t2_, t3_, t4_);
            });
        }
        j.id = 10;
        n = 20;
        start.Close();
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(done.Recv()), ToAny<job>(j), ToAny<nint>(n) }));
    }
}

// ---- _async.cs
using fmt = Go.fmt_;

namespace Go;

public static partial class main_ {
    public partial struct job {
        public static async Work run_async_(job j, nint n, RecvChan<bool> start, SendChan<Str> done) {
            await start.v.RecvAsync();
            await done.v.SendAsync(fmt.Sprint(SliceOf(new Any[] { ToAny<nint>(j.id), ToAny<nint>(n) })));
        }
    }
}
