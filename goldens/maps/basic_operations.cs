namespace Go;

/// <summary>A missing key reads as zero, and a nil map reads as empty.</summary>
public static partial class main_ {
    public static void main() {
        var m = new Map<Str, nint>(1) { [S("one"u8)] = 1 };
        var alias = m;
        m.Set(S("two"u8), (nint)2);
        m.Slot(S("three"u8)) += 3;
        m.Delete(S("one"u8));
        m.Delete(S("absent"u8));
        var (v, ok) = alias.Lookup(S("one"u8));
        Println([ToAny<nint>(alias.Len()), ToAny<nint>(v), ToAny<bool>(ok), ToAny<nint>(alias.Get(S("three"u8)))]);
        Map<Str, nint> none = default;
        none.Delete(S("x"u8));
        m.Clear();
        Println([ToAny<nint>(none.Get(S("x"u8))), ToAny<nint>(none.Len()), ToAny<nint>(alias.Len())]);
    }
}
