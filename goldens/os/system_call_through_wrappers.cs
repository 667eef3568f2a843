using fmt = Go.fmt_;
using syscall = Go.syscall_;

namespace Go;

/// <summary>An address reaches the kernel through functions that only hand it on.</summary>
public static partial class main_ {
    public static syscall.Errno call(Uintptr trap, Uintptr first, Uintptr second) {
        syscall.Errno errno = default;
        ((Action)(() => {
            (_, _, errno) = syscall.Syscall(trap, first, second, new Uintptr(0));
        }))();
        errno = errno;
        return errno;
    }

    public static syscall.Errno access(Uintptr path, Uintptr mode) {
        return call(new Uintptr(syscall.SYS_ACCESS), path, mode);
    }

    public static void main() {
        {
            var t_ = SliceOf(new Str[] { S("/"u8), S("/no/such/file"u8) });
            for (nint i_ = 0; i_ < t_.Len; i_++) {
                var name = t_.Unchecked(i_);
                var path = Append(ToBytes(name), (byte)0);
                syscall.Errno t2_ = default;
                using (var pins_ = new Pins()) {
                    t2_ = access(new Uintptr(pins_.Pin(path.Addr(0).Raw)), new Uintptr(0));
                }
                var t3_ = t2_;
                fmt.Println(SliceOf(new Any[] { ToAny<Str>(name), ToAny<syscall.Errno>(t3_) }));
            }
        }
        var pipe = new Box<Array2<int>>();
        syscall.Errno t4_ = default;
        using (var pins2_ = new Pins()) {
            t4_ = call(new Uintptr(syscall.SYS_PIPE2), new Uintptr(pins2_.Pin(pipe.Ptr.Raw)), new Uintptr(0));
        }
        var t5_ = t4_;
        fmt.Println(SliceOf(new Any[] { ToAny<syscall.Errno>(t5_), ToAny<bool>(pipe.V.At(0) > 2), ToAny<bool>(pipe.V.At(1) > pipe.V.At(0)) }));
    }
}
