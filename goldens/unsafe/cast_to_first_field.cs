using fmt = Go.fmt_;

namespace Go;

/// <summary>A pointer to a struct is a pointer to its first field.</summary>
public static partial class main_ {
    [Struct("header")]
    public partial struct header {
        public int kind;
    }

    [Struct("message")]
    public partial struct message {
        [Field("header", Embedded = true)]
        public main_.header header;
        public Str text;
    }

    public static void main() {
        var m = New(new message { header = new header { kind = 7 }, text = S("body"u8) });
        var h = Pointers.Reinterpret<message, header>(m);
        h.V.kind++;
        fmt.Println(SliceOf(new Any[] { ToAny<int>(m.V.header.kind), ToAny<Str>(Pointers.Reinterpret<header, message>(h).V.text) }));
    }
}
