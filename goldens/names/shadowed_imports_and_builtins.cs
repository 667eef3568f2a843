using fmt = Go.fmt_;

namespace Go;

/// <summary>A local may shadow an import or a predeclared name.</summary>
public static partial class main_ {
    public static void main() {
        var upper = strings_.ToUpper(S("a"u8));
        var strings = new Struct_ToUpper_39181bad_<Func<Str, Str>> { ToUpper = (s) => {
            return s + S("?"u8);
        } };
        Func<Str, nint> len = (blank_) => {
            return -1;
        };
        var @true = false;
        nint nil = 3;

        var text = S("text"u8);
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(upper), ToAny<Str>(strings.ToUpper(S("a"u8))), ToAny<nint>(len(text)), ToAny<bool>(@true), ToAny<nint>(nil) }));
    }
}
