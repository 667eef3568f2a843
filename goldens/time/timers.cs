// ---- timers.cs
using fmt = Go.fmt_;
using time = Go.time_;

namespace Go;

/// <summary>Timers fire, stop and reset, and sleeping takes at least its time.</summary>
public static partial class main_ {
    public static void main() {
        var defers_ = new Defers();
        try {
            var start = time.Now();
            time.Sleep(new time.Duration(5000000));
            fmt.Println(SliceOf(new Any[] { ToAny<bool>(time.Since(start).v >= 5000000) }));
            var timer = time.NewTimer(new time.Duration(time.Hour));
            {
                var select_ = new Select();
                select_.Recv(timer.V.C.v);
                select_.Recv(time.After(new time.Duration(time.Millisecond)).v);
                switch (select_.Wait()) {
                    case 0: {
                        fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("never"u8)) }));
                        break;
                    }
                    case 1: {
                        fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("short one first"u8)) }));
                        break;
                    }
                }
            }
            fmt.Println(SliceOf(new Any[] { ToAny<bool>(time.Timer.Stop(timer)), ToAny<bool>(time.Timer.Reset(timer, new time.Duration(time.Millisecond))), ToAny<bool>(time.Time.After(timer.V.C.v.Recv(), start)) }));
            var done = new Chan<Str>(0);
            time.AfterFunc(new time.Duration(time.Millisecond), () => {
                done.Send(S("called"u8));
            });
            var ticker = time.NewTicker(new time.Duration(time.Millisecond));
            defers_.Add(ticker, (p_) => {
                time.Ticker.Stop(p_);
            });
            for (nint i_ = 0; i_ < 3; i_++) {
                ticker.V.C.v.Recv();
            }
            fmt.Println(SliceOf(new Any[] { ToAny<Str>(done.Recv()) }));
        } catch (Exception e_) { defers_.Catch(e_); }
        done_: ;
        defers_.Run();
    }
}

// ---- _async.cs
using fmt = Go.fmt_;
using time = Go.time_;

namespace Go;

public static partial class main_ {
    public static async Work main_async_() {
        var defers_ = new Defers();
        try {
            var start = time.Now();
            time.Sleep(new time.Duration(5000000));
            fmt.Println(SliceOf(new Any[] { ToAny<bool>(time.Since(start).v >= 5000000) }));
            var timer = time.NewTimer(new time.Duration(time.Hour));
            {
                var select_ = new Select();
                select_.Recv(timer.V.C.v);
                select_.Recv(time.After(new time.Duration(time.Millisecond)).v);
                switch (await select_.WaitAsync()) {
                    case 0: {
                        fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("never"u8)) }));
                        break;
                    }
                    case 1: {
                        fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("short one first"u8)) }));
                        break;
                    }
                }
            }
            var t_ = time.Timer.Stop(timer);
            var t2_ = time.Timer.Reset(timer, new time.Duration(time.Millisecond));
            var t3_ = await timer.V.C.v.RecvAsync();
            var t4_ = time.Time.After(t3_, start);
            fmt.Println(SliceOf(new Any[] { ToAny<bool>(t_), ToAny<bool>(t2_), ToAny<bool>(t4_) }));
            var done = new Chan<Str>(0);
            time.AfterFunc(new time.Duration(time.Millisecond), () => {
                done.Send(S("called"u8));
            });
            var ticker = time.NewTicker(new time.Duration(time.Millisecond));
            defers_.Add(ticker, (p_) => {
                time.Ticker.Stop(p_);
            });
            for (nint i_ = 0; i_ < 3; i_++) {
                await ticker.V.C.v.RecvAsync();
            }
            var t5_ = await done.RecvAsync();
            fmt.Println(SliceOf(new Any[] { ToAny<Str>(t5_) }));
        } catch (Exception e_) { defers_.Catch(e_); }
        done_: ;
        defers_.Run();
    }
}
