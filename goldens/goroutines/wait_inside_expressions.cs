// ---- wait_inside_expressions.cs
namespace Go;

/// <summary>A goroutine may block in the middle of any statement, and finds its variables as it left them.</summary>
public static partial class main_ {
    [Struct("pair")]
    public partial struct pair {
        public nint a;
        public nint b;
    }

    public static ref nint Total => ref Total_box_.V;
    public static readonly Box<nint> Total_box_ = new Box<nint>();

    public static (T, bool) take<T>(Chan<T> @in) {
        var (v, ok) = @in.RecvOk();
        return (v, ok);
    }

    public static void bump(Ptr<nint> p) {
        p.V++;
    }

    public static void work(Chan<nint> @in, Chan<nint> @out) {
        var cells = Elements<nint>(NewOnStack<Array4<nint>>(out var t_).Raw, 4);
        var counts = new Map<nint, nint>();
        var p = NewOnStack<pair>(out var t2_);
        nint local = 1;
        var ptr = OnStack(ref local);
        var t3_ = @in.Recv();
        var t4_ = @in.Recv();
        cells[t3_] = t4_;
        var t5_ = @in.Recv();
        var t6_ = @in.Recv();
        p.V.a = t5_;
        p.V.b = t6_;
        var t7_ = @in.Recv();
        var t8_ = @in.Recv();
        counts.Set(t7_, counts.Get(t7_) + t8_);
        (Total, _) = take<nint>(@in);
        bump(ptr);
        if (@in.Recv() > 0 && @in.Recv() > 0) {
            var t9_ = @in.Recv();
            cells[0] -= t9_;
        }
        @out.Send(cells[0] + cells[1] + p.V.a * p.V.b + counts.Get((nint)5) + Total + local);
    }

    public static void main() {
        var @in = new Chan<nint>(0);
        var @out = new Chan<nint>(0);
        {
            var t_ = @in;
            var t2_ = @out;
            Spawn(async () => {
                await work_async_(t_, t2_);
            });
        }
        for (nint i = 0; i < 10; i++) {
            @in.Send(i + 1);
        }
        Println([ToAny<nint>(@out.Recv())]);
    }
}

// ---- _async.cs
namespace Go;

public static partial class main_ {
    public static async Work<(T, bool)> take_async_<T>(Chan<T> @in) {
        var (v, ok) = await @in.RecvOkAsync();
        return (v, ok);
    }

    public static async Work work_async_(Chan<nint> @in, Chan<nint> @out) {
        var cells = MakeSlice<nint>(4);
        var counts = new Map<nint, nint>();
        var p = New<pair>();
        var local = new Box<nint>(1);
        var ptr = local.Ptr;
        var t_ = await @in.RecvAsync();
        var t2_ = await @in.RecvAsync();
        cells[t_] = t2_;
        var t3_ = await @in.RecvAsync();
        var t4_ = await @in.RecvAsync();
        p.V.a = t3_;
        p.V.b = t4_;
        var t5_ = await @in.RecvAsync();
        var t6_ = await @in.RecvAsync();
        counts.Set(t5_, counts.Get(t5_) + t6_);
        var t7_ = await take_async_<nint>(@in);
        (Total, _) = t7_;
        bump(ptr);
        var t8_ = await @in.RecvAsync();
        var t10_ = t8_ > 0;
        if (t10_) {
            var t9_ = await @in.RecvAsync();
            t10_ = t9_ > 0;
        }
        if (t10_) {
            var t11_ = await @in.RecvAsync();
            cells[0] -= t11_;
        }
        await @out.SendAsync(cells[0] + cells[1] + p.V.a * p.V.b + counts.Get((nint)5) + Total + local.V);
    }

    public static async Work main_async_() {
        var @in = new Chan<nint>(0);
        var @out = new Chan<nint>(0);
        {
            var t_ = @in;
            var t2_ = @out;
            Spawn(async () => {
                await work_async_(t_, t2_);
            });
        }
        for (nint i = 0; i < 10; i++) {
            await @in.SendAsync(i + 1);
        }
        var t3_ = await @out.RecvAsync();
        Println([ToAny<nint>(t3_)]);
    }
}
