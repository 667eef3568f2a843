namespace Go;

/// <summary>Appending to a field or an element, or reslicing it, leaves earlier copies of the slice as they were.</summary>
public static partial class main_ {
    [Named("buffer")]
    public partial struct buffer {
        public Slice<byte> v;

        public buffer(Slice<byte> v) => this.v = v;
    }

    [Struct("log")]
    public partial struct log {
        public buffer text;
        public Slice<Slice<nint>> lines;
    }

    public partial struct buffer {
        public static void add(Ptr<buffer> b, Str text) {
            AppendSliceTo(ref b.V.v, text);
        }
    }

    public static void main() {
        var l = New(new log { lines = MakeSlice<Slice<nint>>(2) });
        buffer.add(l.At(ref l.V.text), S("ab"u8));
        var before = l.V.text;
        AppendSliceTo(ref l.V.text.v, l.V.text.v);
        AppendTo(ref l.V.text.v, l.V.text.v[0]);
        AppendSliceTo(ref l.V.text.v, l.V.text.v);
        Println([ToAny<Str>(ToStr(before.v)), ToAny<nint>(before.v.Len), ToAny<Str>(ToStr(l.V.text.v)), ToAny<nint>(l.V.text.v.Cap)]);
        for (nint i = 0; i < 5; i++) {
            l.V.lines[i % 2] = Append(l.V.lines[i % 2], i);
        }
        l.V.lines[0] = Append(l.V.lines[1], (nint)9);
        Println([ToAny<nint>(l.V.lines[0].Len), ToAny<nint>(l.V.lines[0].Cap), ToAny<nint>(l.V.lines[0][2]), ToAny<nint>(l.V.lines[1].Len)]);
        Reslice(ref l.V.text.v, 2);
        Reslice(ref l.V.text.v, 1, 4);
        Println([ToAny<Str>(ToStr(l.V.text.v)), ToAny<nint>(l.V.text.v.Cap), ToAny<Str>(ToStr(before.v))]);
        var none = new Box<log>();
        Reslice(ref none.V.text.v, 0, 0);
        buffer.add(none.Ptr.At(ref none.V.text), default);
        Println([ToAny<bool>(none.V.text.v.IsNil), ToAny<Str>(Concat(S("<"u8), ToStr(before.v), S(">"u8), default(Str)))]);
    }
}
