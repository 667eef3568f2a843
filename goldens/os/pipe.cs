using bufio = Go.bufio_;
using fmt = Go.fmt_;
using io = Go.io_;
using os = Go.os_;

namespace Go;

/// <summary>A read from a pipe waits for another goroutine's write.</summary>
public static partial class main_ {
    public static void main() {
        var (r, w, err) = os.Pipe();
        if (!err.v.IsNil) {
            throw Panic(err.v);
        }
        Spawn(() => {
            var defers_ = new Defers();
            try {
                defers_.Add(w, (p_) => {
                    os.File.Close(p_);
                });
                for (nint i = 0; i < 3; i++) {
                    fmt.Fprintln(ToIface<Ptr<os.File>, io.Writer>(w), SliceOf(new Any[] { ToAny<Str>(S("line"u8)), ToAny<nint>(i) }));
                }
            } catch (Exception e_) { defers_.Catch(e_); }
            done_: ;
            defers_.Run();
        });
        for (var lines = bufio.NewScanner(ToIface<Ptr<os.File>, io.Reader>(r)); bufio.Scanner.Scan(lines); ) {
            fmt.Println(SliceOf(new Any[] { ToAny<Str>(bufio.Scanner.Text(lines)) }));
        }
    }
}
