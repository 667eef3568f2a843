using fmt = Go.fmt_;

namespace Go;

/// <summary>Scanning stores through pointers.</summary>
public static partial class main_ {
    public static void main() {
        var name = new Box<Str>();
        var age = new Box<byte>();
        var height = new Box<double>();
        var (n, err) = fmt.Sscanf(S("Ann 41 1.7"u8), S("%s %d %g"u8), SliceOf(new Any[] { ToAny<Ptr<Str>>(name.Ptr), ToAny<Ptr<byte>>(age.Ptr), ToAny<Ptr<double>>(height.Ptr) }));
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(n), err.v, ToAny<Str>(name.V), ToAny<byte>(age.V), ToAny<double>(height.V) }));
        var t_ = fmt.Sscan(S("300"u8), SliceOf(new Any[] { ToAny<Ptr<byte>>(age.Ptr) }));
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(t_.Item1), t_.Item2.v }));
    }
}
