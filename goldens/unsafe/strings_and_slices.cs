using fmt = Go.fmt_;

namespace Go;

/// <summary>A string and a slice can share their bytes.</summary>
public static partial class main_ {
    public static void main() {
        var b = new Box<Slice<byte>>(ToBytes(S("hello"u8)));
        var s = Pointers.String(b.V.Addr(1), 3);
        var whole = Pointers.Reinterpret<Slice<byte>, Str>(b.Ptr).V;
        b.V[1] = (byte)'E';
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(s), ToAny<Str>(whole), ToAny<Slice<byte>>(Pointers.Slice(Pointers.StringData(S("abc"u8)), 2)), ToAny<bool>(Pointers.SliceData(b.V) == b.V.Addr(0)), ToAny<bool>(Pointers.Slice(default(Ptr<nint>), 0).IsNil) }));
    }
}
