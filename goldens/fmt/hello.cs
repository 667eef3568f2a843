using fmt = Go.fmt_;

namespace Go;

/// <summary>The smallest program that uses fmt.</summary>
public static partial class main_ {
    public static void main() {
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("hello, world"u8)) }));
    }
}
