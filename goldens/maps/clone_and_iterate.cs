using fmt = Go.fmt_;
using maps = Go.maps_;
using slices = Go.slices_;

namespace Go;

/// <summary>A clone is independent, and keys can be collected.</summary>
public static partial class main_ {
    public static void main() {
        var m = new Golib.Map<Str, Slice<nint>>(2) { [S("b"u8)] = SliceOf(new nint[] { 2 }), [S("a"u8)] = SliceOf(new nint[] { 1 }) };
        var c = maps.Clone<Golib.Map<Str, Slice<nint>>, Str, Slice<nint>>(m);
        c.Set(S("c"u8), default(Slice<nint>));
        c.Get(S("a"u8))[0] = 10;
        fmt.Println(SliceOf(new Any[] { ToAny<Slice<Str>>(slices.Sorted<Str>(maps.Keys<Golib.Map<Str, Slice<nint>>, Str, Slice<nint>>(m))), ToAny<Golib.Map<Str, Slice<nint>>>(m), ToAny<Golib.Map<Str, Slice<nint>>>(c), ToAny<bool>(maps.Clone<Golib.Map<nint, nint>, nint, nint>(default) == null) }));
    }
}
