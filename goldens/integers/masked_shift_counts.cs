using fmt = Go.fmt_;

namespace Go;

/// <summary>A count that a constant masks needs no check if the mask is below the width, and needs one otherwise.</summary>
public static partial class main_ {
    [Named("count")]
    public partial struct count {
        public byte v;

        public count(byte v) => this.v = v;
    }

    public static void main() {
        {
            var t2_ = Elements<nint>(NewOnStack(ArrayOf<Array7<nint>, nint>([-1, 0, 7, 9, 31, 40, 70]), out var t_).Raw, 7);
            for (nint i_ = 0; i_ < t2_.Len; i_++) {
                var n = t2_.Unchecked(i_);
                sbyte small = -77;
                var word = (uint)3735928559;
                var wide = (long)(-1234567890123);
                fmt.Println(SliceOf(new Any[] { ToAny<sbyte>((sbyte)(small >> (int)(n & 7))), ToAny<sbyte>((sbyte)(small << (int)(n & 7))), ToAny<sbyte>((sbyte)Shl(small, ShiftCount(n & 15))), ToAny<uint>(word >> (int)(31 & (ulong)n)), ToAny<uint>(Shr(word, ShiftCount(n & 63))), ToAny<long>(wide << (int)(byte)((byte)n & 63)) }));
                word <<= (int)(n & 31);
                wide = Shr(wide, (nuint)n & 127);
                fmt.Println(SliceOf(new Any[] { ToAny<uint>(word), ToAny<long>(wide) }));
            }
        }
    }
}
