namespace Go;

/// <summary>The empty string can be either operand of +.</summary>
public static partial class main_ {
    public static void main() {
        var s = S("x"u8);
        s += default(Str);
        Println([ToAny<Str>(default(Str) + s), ToAny<Str>(s + default(Str))]);
    }
}
