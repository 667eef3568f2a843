using fmt = Go.fmt_;
using io = Go.io_;

namespace Go;

/// <summary>Each instance is its own type, as is a type declared inside a generic function.</summary>
public static partial class main_ {
    [Struct("box")]
    public partial struct box<T> {
        public T value;
    }

    public static Any local<T>() {
        return ToAny<marker_local1_<T>>(default);
    }

    public static bool @is<T>(Any v) {
        var (_, ok) = v.TryAssert<T>();
        return ok;
    }

    public static void main() {
        fmt.Println(SliceOf(new Any[] {
            ToAny<bool>(@is<box<nint>>(ToAny<box<nint>>(default))),
            ToAny<bool>(@is<box<long>>(ToAny<box<nint>>(default))),
            ToAny<bool>(@is<Error>(io.EOF.v)),
            ToAny<bool>(@is<Map<nint, bool>>(ToAny<Map<nint, bool>>(new Map<nint, bool>()))),
        }));
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(local<nint>() == local<nint>()), ToAny<bool>(local<nint>() == local<Str>()) }));
        fmt.Printf(S("%T %T\n"u8), SliceOf(new Any[] { ToAny<box<box<Slice<Str>>>>(default), ToAny<box<io.Reader>>(default) }));
    }

    [Struct("marker", Local = 1, Outer = 1)]
    public partial struct marker_local1_<T> {
    }
}
