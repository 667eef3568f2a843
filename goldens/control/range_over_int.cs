namespace Go;

/// <summary>A range over an integer evaluates it once, and counts in its type.</summary>
public static partial class main_ {
    public static void main() {
        nint n = 3;
        {
            var t_ = n;
            for (nint i_ = 0; i_ < t_; i_++) {
                var i = i_;
                n = 10;
                Print([ToAny<nint>(i), ToAny<Str>(S(" "u8))]);
                i += 5;
            }
        }
        for (byte i = 0; i < 2; i++) {
            Print([ToAny<byte>((byte)(i - 1)), ToAny<Str>(S(" "u8))]);
        }
        {
            var t2_ = -n;
            for (nint i2_ = 0; i2_ < t2_; i2_++) {
                Print([ToAny<Str>(S("never"u8))]);
            }
        }
        nint last = default;
        for (nint i3_ = 0; i3_ < 4; i3_++) {
            last = i3_;
        }
        Println([ToAny<nint>(last)]);
    }
}
