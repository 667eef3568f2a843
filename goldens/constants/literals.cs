namespace Go;

/// <summary>Every spelling of a literal has its value.</summary>
public static partial class main_ {
    public static void main() {
        Println([ToAny<nint>(11), ToAny<nint>(15), ToAny<nint>(15), ToAny<nint>(0xff), ToAny<nint>(1000000), ToAny<nint>(1000), ToAny<nint>(16)]);
        Println([ToAny<int>((int)'a'), ToAny<int>((int)'\n'), ToAny<int>((int)'\u007f'), ToAny<int>(255), ToAny<int>(233), ToAny<int>(128512), ToAny<int>((int)'\''), ToAny<int>(19990)]);
        Println([ToAny<Str>(S("tab\t\"quoted\" \\ {braces} $x \u2028 A"u8)), ToAny<Str>(S("raw\\n\"text\"\nsecond line"u8)), ToAny<nint>(6)]);
    }
}
