namespace Go;

/// <summary>An uncaught value of a named basic type is printed with its type.</summary>
public static partial class main_ {
    [Named("code")]
    public partial struct code {
        public nint v;

        public code(nint v) => this.v = v;
    }

    public static void main() {
        throw Panic(ToAny<code>(new code(42)));
    }
}
