using @dynamic = Go.example_1com_m_dynamic_;

namespace Go;

/// <summary>A package or a type parameter may have a name that C# keeps from types.</summary>
public static partial class main_ {
    [Struct("token")]
    public partial struct token {
        public example_1com_m_file_.Source source;
        public @dynamic.Value value;
    }

    public static @file same<@file>(@file x) {
        return x;
    }

    public static void main() {
        var t = same<token>(new token { source = new example_1com_m_file_.Source { Text = S("x"u8) }, value = new @dynamic.Value(1) });
        Println([ToAny<Str>(t.source.Text), ToAny<@dynamic.Value>(t.value)]);
    }
}
