namespace Go;

/// <summary>A shift by the width or more gives 0, or -1 for a negative value.</summary>
public static partial class main_ {
    public static void main() {
        var a = -8;
        var b = (ulong)9223372036854775809;
        byte c = 0x81;
        {
            var t2_ = Elements<ulong>(NewOnStack(ArrayOf<Array11<ulong>, ulong>([0, 1, 7, 8, 31, 32, 33, 63, 64, 65, (ulong)4294967296]), out var t_).Raw, 11);
            for (nint i_ = 0; i_ < t2_.Len; i_++) {
                var n = t2_.Unchecked(i_);
                Println([ToAny<ulong>(n), ToAny<int>(Shl(a, n)), ToAny<int>(Shr(a, n)), ToAny<ulong>(Shl(b, n)), ToAny<ulong>(Shr(b, n)), ToAny<byte>((byte)Shl(c, n)), ToAny<byte>((byte)Shr(c, n))]);
            }
        }
    }
}
