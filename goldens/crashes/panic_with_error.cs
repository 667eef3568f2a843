namespace Go;

/// <summary>An uncaught error is printed by its Error method.</summary>
public static partial class main_ {
    [Struct("failure")]
    public partial struct failure {
        public static Str Error(failure blank_) {
            return S("first line\nsecond line"u8);
        }
    }

    public static void main() {
        throw Panic(ToAny<failure>(default));
    }
}
