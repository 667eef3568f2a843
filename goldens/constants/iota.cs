namespace Go;

/// <summary>iota counts the lines of a constant group, whose expression repeats.</summary>
public static partial class main_ {
    [Named("size")]
    public partial struct size {
        public long v;

        public size(long v) => this.v = v;
    }

    public const int kilo = 1024;
    public const int mega = 1048576;
    public const int giga = 1073741824;
    public const long tera = 1099511627776;
    public const int a = 0;
    public const int b = 0;
    public const int c = 1;
    public const int d = 10;
    public static Str text => S("text"u8);
    public static Str again => S("text"u8);
    public const int e = 4;

    public static void main() {
        Println([ToAny<size>(new size(kilo)), ToAny<size>(new size(mega)), ToAny<size>(new size(giga)), ToAny<size>(new size(tera))]);
        Println([ToAny<nint>(a), ToAny<nint>(b), ToAny<nint>(c), ToAny<nint>(d), ToAny<Str>(text), ToAny<Str>(again), ToAny<nint>(e)]);
    }
}
