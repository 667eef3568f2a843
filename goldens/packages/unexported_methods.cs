using token = Go.example_1com_sealed_token_;

namespace Go;

/// <summary>An unexported method belongs to its package, and is still promoted outside it.</summary>
public static partial class main_ {
    [Struct("forged")]
    public partial struct forged {
        public static Str kind(forged blank_) {
            return S("forged"u8);
        }
    }

    [Struct("wrapped")]
    public partial struct wrapped {
        [Field("Word", Embedded = true, Index = 0)]
        public ref token.Word Word => ref Zero<token.Word>();

        public static Str kind(wrapped blank_) {
            return S("wrapped"u8);
        }
    }

    public static void main() {
        var (_, ok) = ToAny<forged>(default).TryAssert<token.Token>();
        Println([ToAny<bool>(ok), ToAny<Str>(token.Kind(ToIface<wrapped, token.Token>(default))), ToAny<Str>(wrapped.kind(default)), ToAny<Str>(token.Hidden().Text)]);
    }
}
