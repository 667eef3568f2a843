// ---- stack_after_wait.cs
using runtime = Go.runtime_;

namespace Go;

/// <summary>After a wait, a goroutine still has its callers, and a panic or Goexit passes through them.</summary>
public static partial class main_ {
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void inner(Chan<nint> @in) {
        @in.Recv();
        for (nint skip = 0; skip < 3; skip++) {
            var (pc, _, line, _) = runtime.Caller(skip);
            Println([ToAny<Str>(runtime.Func.Name(runtime.FuncForPC(pc))), ToAny<nint>(line)]);
        }
        if (@in.Recv() == 0) {
            runtime.Goexit();
        }
        throw Panic(ToAny<Str>(S("after a wait"u8)));
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void middle(Chan<nint> @in) {
        [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() => Println([ToAny<Str>(S("middle ends"u8))]);
        var defer_ = new Defer();
        try {
            @in.Recv();
            inner(@in);
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.Begin(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void outer(Chan<nint> @in, Chan<Any> done) {
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            done.Send(Recover(panic_));
        }
        var defer_ = new Defer();
        try {
            middle(@in);
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void main() {
        var @in = new Chan<nint>(0);
        var done = new Chan<Any>(0);
        for (nint last = 0; last < 2; last++) {
            {
                var t_ = @in;
                var t2_ = done;
                Spawn(async () => {
                    await outer_async_(t_, t2_);
                });
            }
            @in.Send((nint)1);
            @in.Send((nint)1);
            @in.Send(last);
            Println([ToAny<bool>(done.Recv().IsNil)]);
        }
    }
}

// ---- _async.cs
using runtime = Go.runtime_;

namespace Go;

public static partial class main_ {
    public static async Work inner_async_(Chan<nint> @in) {
        await @in.RecvAsync();
        for (nint skip = 0; skip < 3; skip++) {
            var (pc, _, line, _) = runtime.Caller(skip);
            Println([ToAny<Str>(runtime.Func.Name(runtime.FuncForPC(pc))), ToAny<nint>(line)]);
        }
        var t_ = await @in.RecvAsync();
        if (t_ == 0) {
            runtime.Goexit();
        }
        throw Panic(ToAny<Str>(S("after a wait"u8)));
    }

    public static async Work middle_async_(Chan<nint> @in) {
        [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() => Println([ToAny<Str>(S("middle ends"u8))]);
        var defer_ = new Defer();
        try {
            await @in.RecvAsync();
            await inner_async_(@in);
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.Begin(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }

    public static async Work outer_async_(Chan<nint> @in, Chan<Any> done) {
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            done.Send(Recover(panic_));
        }
        var defer_ = new Defer();
        try {
            await middle_async_(@in);
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }

    public static async Work main_async_() {
        var @in = new Chan<nint>(0);
        var done = new Chan<Any>(0);
        for (nint last = 0; last < 2; last++) {
            {
                var t_ = @in;
                var t2_ = done;
                Spawn(async () => {
                    await outer_async_(t_, t2_);
                });
            }
            await @in.SendAsync((nint)1);
            await @in.SendAsync((nint)1);
            await @in.SendAsync(last);
            var t3_ = await done.RecvAsync();
            Println([ToAny<bool>(t3_.IsNil)]);
        }
    }
}
