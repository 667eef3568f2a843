// ---- finalizer_then_cleanup.cs
using runtime = Go.runtime_;
using time = Go.time_;
using weak = Go.weak_;

namespace Go;

public static partial class main_ {
    [Struct("resource")]
    public partial struct resource {
        public Str name;
    }

    //go:noinline
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static weak.Pointer<resource> abandon(Chan<Str> events) {
        var r = New(new resource { name = Builtin.S("file"u8) });
        runtime.SetFinalizer(ToAny<Ptr<resource>>(r), ToAny<Action<Ptr<resource>>>((r_) => {
            events.Send(Builtin.S("finalized "u8) + r_.V.name);
        }));
        runtime.AddCleanup<resource, Str>(r, (name) => {
            events.Send(Builtin.S("cleaned "u8) + name);
        }, r.V.name);
        runtime.Cleanup.Stop(runtime.AddCleanup<resource, Str>(r, (blank_) => {
            events.Send(Builtin.S("stopped in vain"u8));
        }, default));
        return weak.Make<resource>(r);
    }

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public static void main() {
        var events = new Chan<Str>(3);
        var gone = abandon(events);
        for (nint seen = 0; seen < 2; ) {
            runtime.GC();
            {
                var select_ = new Select();
                var case_ = select_.Recv(events);
                select_.Recv(time.After(new time.Duration(10000000)).v);
                switch (select_.Wait()) {
                    case 0: {
                        var @event = case_.Value;
                        Println([ToAny<Str>(@event), ToAny<bool>(weak.Pointer<resource>.Value(gone).IsNil)]);
                        seen++;
                        break;
                    }
                    case 1: {
                        break;
                    }
                }
            }
        }
    }
}

// ---- _async.cs
using runtime = Go.runtime_;
using time = Go.time_;
using weak = Go.weak_;

namespace Go;

public static partial class main_ {
    public static async Work main_async_() {
        var events = new Chan<Str>(3);
        var gone = abandon(events);
        for (nint seen = 0; seen < 2; ) {
            runtime.GC();
            {
                var select_ = new Select();
                var case_ = select_.Recv(events);
                select_.Recv(time.After(new time.Duration(10000000)).v);
                switch (await select_.WaitAsync()) {
                    case 0: {
                        var @event = case_.Value;
                        Println([ToAny<Str>(@event), ToAny<bool>(weak.Pointer<resource>.Value(gone).IsNil)]);
                        seen++;
                        break;
                    }
                    case 1: {
                        break;
                    }
                }
            }
        }
    }
}
