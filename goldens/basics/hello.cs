namespace Go;

/// <summary>The smallest program that prints.</summary>
public static partial class main_ {
    public static void main() {
        Println([ToAny<Str>(S("hello, world"u8))]);
    }
}
