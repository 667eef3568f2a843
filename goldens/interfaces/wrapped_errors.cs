using errors = Go.errors_;
using fmt = Go.fmt_;
using io = Go.io_;

namespace Go;

/// <summary>errors.Is and errors.As look through wrapping.</summary>
public static partial class main_ {
    [Struct("status")]
    public partial struct status {
        public nint code;

        public static Str Error(Ptr<status> s) {
            return fmt.Sprint(SliceOf(new Any[] { ToAny<Str>(S("status "u8)), ToAny<nint>(s.V.code) }));
        }
    }

    public static void main() {
        var err = fmt.Errorf(S("fetch: %w"u8), SliceOf(new Any[] { errors.Join(SliceOf(new Error[] { io.EOF, ToIface<Ptr<status>, Error>(New(new status { code = 404 })) })).v }));
        var s = new Box<Ptr<status>>();
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(errors.Is(err, io.EOF)), ToAny<bool>(errors.Is(err, io.ErrClosedPipe)), ToAny<bool>(errors.As(err, ToAny<Ptr<Ptr<status>>>(s.Ptr))) }));
        fmt.Printf(S("%d %q\n"u8), SliceOf(new Any[] { ToAny<nint>(s.V.V.code), err.v }));
    }
}
