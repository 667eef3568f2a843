namespace Go;

/// <summary>An inner variable is initialised from the outer one of the same name.</summary>
public static partial class main_ {
    public static nint x = 1;

    public static void main() {
        Println([ToAny<nint>(x)]);
        var x_ = x + 1;
        {
            var x2_ = x_ * 10;
            Println([ToAny<nint>(x2_)]);
        }
        {
            var x3_ = x_ + 5;
            if (x3_ > 6) {
                var x4_ = x3_ + 100;
                Println([ToAny<nint>(x4_)]);
            }
        }
        for (var x5_ = x_; x5_ < 4; x5_++) {
            var x6_ = x5_ * 2;
            Println([ToAny<nint>(x6_)]);
        }
        {
            var y = S("inner first"u8);
            Println([ToAny<Str>(y)]);
        }
        var y_ = S("outer later"u8);
        Println([ToAny<nint>(x_), ToAny<Str>(y_)]);
    }
}
