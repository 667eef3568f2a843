// ---- signals.cs
using os = Go.os_;
using signal = Go.os_signal_;
using syscall = Go.syscall_;

namespace Go;

public static partial class main_ {
    public static void main() {
        // Go programs survive this one unless they ask for it.
        syscall.Kill(os.Getpid(), new syscall.Signal(syscall.SIGUSR2));

        var received = new Chan<os.Signal>(1);
        {
            var t2_ = Elements<syscall.Signal>(NewOnStack(ArrayOf<Array3<syscall.Signal>, syscall.Signal>([new syscall.Signal(syscall.SIGUSR1), new syscall.Signal(syscall.SIGTERM), new syscall.Signal(syscall.SIGQUIT)]), out var t_).Raw, 3);
            for (nint i_ = 0; i_ < t2_.Len; i_++) {
                var wanted = t2_.Unchecked(i_);
                signal.Notify(new SendChan<os.Signal>(received), SliceOf(new os.Signal[] { ToIface<syscall.Signal, os.Signal>(wanted) }));
                syscall.Kill(os.Getpid(), wanted);
                Println([ToAny<Str>(received.Recv().String())]);
            }
        }
        signal.Ignore(SliceOf(new os.Signal[] { ToIface<syscall.Signal, os.Signal>(new syscall.Signal(syscall.SIGTERM)) }));
        syscall.Kill(os.Getpid(), new syscall.Signal(syscall.SIGTERM));
        Println([ToAny<bool>(signal.Ignored(ToIface<syscall.Signal, os.Signal>(new syscall.Signal(syscall.SIGTERM))))]);
    }
}

// ---- _async.cs
using os = Go.os_;
using signal = Go.os_signal_;
using syscall = Go.syscall_;

namespace Go;

public static partial class main_ {
    public static async Work main_async_() {
        // Go programs survive this one unless they ask for it.
        syscall.Kill(os.Getpid(), new syscall.Signal(syscall.SIGUSR2));

        var received = new Chan<os.Signal>(1);
        {
            var t_ = SliceOf(new syscall.Signal[] { new syscall.Signal(syscall.SIGUSR1), new syscall.Signal(syscall.SIGTERM), new syscall.Signal(syscall.SIGQUIT) });
            for (nint i_ = 0; i_ < t_.Len; i_++) {
                var wanted = t_.Unchecked(i_);
                signal.Notify(new SendChan<os.Signal>(received), SliceOf(new os.Signal[] { ToIface<syscall.Signal, os.Signal>(wanted) }));
                syscall.Kill(os.Getpid(), wanted);
                var t2_ = await received.RecvAsync();
                var t3_ = t2_.String();
                Println([ToAny<Str>(t3_)]);
            }
        }
        signal.Ignore(SliceOf(new os.Signal[] { ToIface<syscall.Signal, os.Signal>(new syscall.Signal(syscall.SIGTERM)) }));
        syscall.Kill(os.Getpid(), new syscall.Signal(syscall.SIGTERM));
        Println([ToAny<bool>(signal.Ignored(ToIface<syscall.Signal, os.Signal>(new syscall.Signal(syscall.SIGTERM))))]);
    }
}
