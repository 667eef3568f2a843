namespace Go;

/// <summary>Conversions between strings, bytes and runes copy.</summary>
public static partial class main_ {
    [Named("word")]
    public partial struct word {
        public Slice<byte> v;

        public word(Slice<byte> v) => this.v = v;
    }

    public static void main() {
        var s = S("añb"u8);
        var b = ToBytes(s, out var t_);
        b[0] = (byte)'X';
        var t = ToStr(b);
        b[0] = (byte)'Y';
        var r = ToRunes(s + S([0xff]));
        Println([ToAny<Str>(s), ToAny<Str>(t), ToAny<Str>(ToStr(ToBytes(s, out var t2_))), ToAny<nint>(r.Len), ToAny<int>(r[1]), ToAny<int>(r[3]), ToAny<Str>(ToStr(r))]);
        {
            var t4_ = Elements<int>(NewOnStack(ArrayOf<Array5<int>, int>([65, 0x4e16, -1, 0xd800, 0x110000]), out var t3_).Raw, 5);
            for (nint i_ = 0; i_ < t4_.Len; i_++) {
                var c = t4_.Unchecked(i_);
                Print([ToAny<Str>(RuneToStr((long)c)), ToAny<nint>(RuneToStr((long)c).Len), ToAny<Str>(S(" "u8))]);
            }
        }
        b = AppendSlice(b, S("é!"u8));
        Println([ToAny<nint>(Copy(b, S("zz"u8))), ToAny<Str>(ToStr(b)), ToAny<bool>(ToBytes(default(Str), out var t5_).IsNil)]);
    }
}
