using fmt = Go.fmt_;
using os = Go.os_;
using slices = Go.slices_;

namespace Go;

/// <summary>The environment can be read and changed.</summary>
public static partial class main_ {
    public static void main() {
        os.Setenv(Builtin.S("FIXTURE_VALUE"u8), Builtin.S("a=b é"u8));
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(os.ExpandEnv(Builtin.S("[$FIXTURE_VALUE]"u8))), ToAny<bool>(slices.Contains<Slice<Str>, Str>(os.Environ(), Builtin.S("FIXTURE_VALUE=a=b é"u8))), ToAny<nint>(os.Args.Len) }));
        os.Unsetenv(Builtin.S("FIXTURE_VALUE"u8));
        var t_ = os.LookupEnv(Builtin.S("FIXTURE_VALUE"u8));
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(t_.Item1), ToAny<bool>(t_.Item2) }));
    }
}
