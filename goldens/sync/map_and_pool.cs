using fmt = Go.fmt_;

namespace Go;

/// <summary>sync.Map keys by ==, and an empty Pool calls New.</summary>
public static partial class main_ {
    public static void main() {
        var m = new Box<sync_.Map>();
        sync_.Map.Store(m.Ptr, ToAny<Array2<Str>>(ArrayOf<Array2<Str>, Str>([S("a"u8), S("b"u8)])), ToAny<nint>(1));
        var t_ = sync_.Map.LoadOrStore(m.Ptr, ToAny<Array2<Str>>(ArrayOf<Array2<Str>, Str>([S("a"u8), S("b"u8)])), ToAny<nint>(2));
        fmt.Println(SliceOf(new Any[] { t_.Item1, ToAny<bool>(t_.Item2) }));
        var t2_ = sync_.Map.LoadOrStore(m.Ptr, ToAny<nint>(7), ToAny<nint>(3));
        fmt.Println(SliceOf(new Any[] { t2_.Item1, ToAny<bool>(t2_.Item2) }));
        sync_.Map.Delete(m.Ptr, ToAny<nint>(7));
        sync_.Map.Range(m.Ptr, (k, v) => {
            fmt.Println(SliceOf(new Any[] { k, v }));
            return true;
        });
        var pool = new Box<sync_.Pool>(new sync_.Pool { New = () => {
            return ToAny<Str>(S("fresh"u8));
        } });
        fmt.Println(SliceOf(new Any[] { sync_.Pool.Get(pool.Ptr) }));
    }
}
