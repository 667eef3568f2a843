using exec = Go.os_exec_;
using fmt = Go.fmt_;
using os = Go.os_;

namespace Go;

/// <summary>A program can start its own executable, and read the child's output and exit code.</summary>
public static partial class main_ {
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void main() {
        if (os.Args.Len > 1) {
            fmt.Printf(S("child got %q\n"u8), SliceOf(new Any[] { ToAny<Slice<Str>>(os.Args.Sub(1)) }));
            os.Exit(7);
        }
        var (self, err) = os.Executable();
        if (!err.v.IsNil) {
            throw Panic(err.v);
        }
        (var @out, err) = exec.Cmd.Output(exec.Command(self, SliceOf(new Str[] { S("two words"u8), default })));
        fmt.Print(SliceOf(new Any[] { ToAny<Str>(ToStr(@out)), err.v, ToAny<Str>(S("\n"u8)) }));
    }
}
