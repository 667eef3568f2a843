using fmt = Go.fmt_;

namespace Go;

/// <summary>len and an index-only range do not follow a nil array pointer.</summary>
public static partial class main_ {
    public static void main() {
        Ptr<Array3<nint>> p = default;
        const int n = 3;
        for (nint i = 0; i < 3; i++) {
            fmt.Print(SliceOf(new Any[] { ToAny<nint>(i), ToAny<Str>(S(" "u8)) }));
        }
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(n), ToAny<nint>(3), ToAny<nint>(8) }));
    }
}
