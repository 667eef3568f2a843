using fmt = Go.fmt_;
using math = Go.math_;

namespace Go;

/// <summary>A float converts to an integer by truncation, and out of range as gc does on amd64.</summary>
public static partial class main_ {
    public static void main() {
        {
            var t2_ = Elements<double>(NewOnStack(ArrayOf<Array8<double>, double>([2.9, -2.9, 300.5, 3000000000.0, 1e19, -1e19, math.Inf(1), math.NaN()]), out var t_).Raw, 8);
            for (nint i_ = 0; i_ < t2_.Len; i_++) {
                var f = t2_.Unchecked(i_);
                fmt.Println(SliceOf(new Any[] { ToAny<double>(f), ToAny<long>(ToInt64(f)), ToAny<int>(ToInt32(f)), ToAny<byte>((byte)ToInt32(f)), ToAny<uint>((uint)ToInt64(f)), ToAny<ulong>(ToUInt64(f)) }));
            }
        }
    }
}
