using fmt = Go.fmt_;

namespace Go;

/// <summary>Numbers and strings are formatted by verb, width and flag.</summary>
public static partial class main_ {
    public static void main() {
        fmt.Printf(S("%d|%5d|%-5d|%05d|%+d|%x|%#o|%b|%c|%U\n"u8), SliceOf(new Any[] { ToAny<nint>(1), ToAny<nint>(2), ToAny<nint>(3), ToAny<nint>(-4), ToAny<nint>(5), ToAny<nint>(255), ToAny<nint>(8), ToAny<nint>(5), ToAny<int>(19990), ToAny<int>(19990) }));
        fmt.Printf(S("%v|%.2f|%8.3e|%g|%v|%v\n"u8), SliceOf(new Any[] { ToAny<double>(1.0), ToAny<double>(2.675), ToAny<double>(12345.678), ToAny<double>(1e21), ToAny<float>(0.1f), ToAny<double>(1e-7) }));
        fmt.Printf(S("%s|%6s|%.2s|%q|% x|%t|%%\n"u8), SliceOf(new Any[] {
            ToAny<Str>(S("a"u8)),
            ToAny<Str>(S("é"u8)),
            ToAny<Str>(S("世界!"u8)),
            ToAny<Str>(S([0x61, 0x0a, 0xff])),
            ToAny<Str>(S("hi"u8)),
            ToAny<bool>(true),
        }));
    }
}
