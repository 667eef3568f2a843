// ---- meets_select.cs
using fmt = Go.fmt_;

namespace Go;

/// <summary>Two selects can be each other's partner, and exactly one case of each runs.</summary>
public static partial class main_ {
    public static void trade(Chan<nint> @in, Chan<nint> @out, SendChan<nint> done) {
        nint balance = 0;
        for (nint i_ = 0; i_ < 200; i_++) {
            {
                var select_ = new Select();
                select_.Send(@out, (nint)1);
                var case_ = select_.Recv(@in);
                switch (select_.Wait()) {
                    case 0: {
                        balance--;
                        break;
                    }
                    case 1: {
                        var n = case_.Value;
                        balance += n;
                        break;
                    }
                }
            }
        }
        done.v.Send(balance);
    }

    public static void main() {
        var a = new Chan<nint>(0);
        var b = new Chan<nint>(0);
        var done = new Chan<nint>(0);
        {
            var t_ = a;
            var t2_ = b;
            var t3_ = new SendChan<nint>(done);
            Spawn(async () => {
                await trade_async_(t_, t2_, t3_);
            });
        }
        {
            var t4_ = b;
            var t5_ = a;
            var t6_ = new SendChan<nint>(done);
            Spawn(async () => {
                await trade_async_(t4_, t5_, t6_);
            });
        }
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(done.Recv() + done.Recv()) }));
    }
}

// ---- _async.cs
namespace Go;

public static partial class main_ {
    public static async Work trade_async_(Chan<nint> @in, Chan<nint> @out, SendChan<nint> done) {
        nint balance = 0;
        for (nint i_ = 0; i_ < 200; i_++) {
            {
                var select_ = new Select();
                select_.Send(@out, (nint)1);
                var case_ = select_.Recv(@in);
                switch (await select_.WaitAsync()) {
                    case 0: {
                        balance--;
                        break;
                    }
                    case 1: {
                        var n = case_.Value;
                        balance += n;
                        break;
                    }
                }
            }
        }
        await done.v.SendAsync(balance);
    }
}
