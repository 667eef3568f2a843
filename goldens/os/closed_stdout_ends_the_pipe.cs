using exec = Go.os_exec_;
using io = Go.io_;
using os = Go.os_;

namespace Go;

public static partial class main_ {
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void main() {
        if (os.Args.Len > 1) {
            os.File.WriteString(os.Stdout, S("from the child"u8));
            os.File.Close(os.Stdout);
            io.Copy(io.Discard, ToIface<Ptr<os.File>, io.Reader>(os.Stdin));
            return;
        }
        var (self, _) = os.Executable();
        var child = exec.Command(self, SliceOf(new Str[] { S("child"u8) }));
        var (input, _) = exec.Cmd.StdinPipe(child);
        var (output, _) = exec.Cmd.StdoutPipe(child);
        {
            var err = exec.Cmd.Start(child);
            if (!err.v.IsNil) {
                throw Panic(err.v);
            }
        }
        var (text, _) = io.ReadAll(ToIface<io.ReadCloser, io.Reader>(output));
        Println([ToAny<Str>(ToStr(text))]);
        input.Close();
        Println([ToAny<bool>(exec.Cmd.Wait(child).v.IsNil)]);
    }
}
