namespace Go;

/// <summary>copy and append move overlapping elements correctly.</summary>
public static partial class main_ {
    public static void show(Slice<Str> s) {
        for (nint i_ = 0; i_ < s.Len; i_++) {
            var v = s.Unchecked(i_);
            Print([ToAny<Str>(v), ToAny<Str>(S(","u8))]);
        }
        Println([]);
    }

    public static void main() {
        var s = SliceOf(new Str[] { S("a"u8), S("b"u8), S("c"u8), S("d"u8), S("e"u8) });
        Println([ToAny<nint>(Copy(s.Sub(1), s))]);
        show(s);
        Println([ToAny<nint>(Copy(s, s.Sub(3)))]);
        show(s);
        s = AppendSlice(s.Sub(0, 1), s.Sub(2));
        show(s);
        Clear(s.Sub(1, 3));
        show(s);
    }
}
