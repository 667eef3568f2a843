namespace Go;

/// <summary>Division truncates, and the least integer divided by -1 is itself.</summary>
public static partial class main_ {
    public static void main() {
        {
            var t2_ = Elements<Array2<nint>>(NewOnStack(ArrayOf<Array5<Array2<nint>>, Array2<nint>>([
                ArrayOf<Array2<nint>, nint>([7, 2]),
                ArrayOf<Array2<nint>, nint>([-7, 2]),
                ArrayOf<Array2<nint>, nint>([7, -2]),
                ArrayOf<Array2<nint>, nint>([-7, -2]),
                ArrayOf<Array2<nint>, nint>([unchecked((nint)(-9223372036854775808)), -1]),
            ]), out var t_).Raw, 5);
            for (nint i_ = 0; i_ < t2_.Len; i_++) {
                var p = t2_.Unchecked(i_);
                Println([ToAny<nint>(Div(p.At(0), p.At(1))), ToAny<nint>(Rem(p.At(0), p.At(1)))]);
            }
        }
        var least = -2147483648;
        var minus = -1;
        sbyte small = -128;
        Println([ToAny<int>(Div(least, minus)), ToAny<int>(Rem(least, minus)), ToAny<int>(Div(least, -1)), ToAny<sbyte>((sbyte)(small / (sbyte)minus))]);
        least = Div(least, minus);
        Println([ToAny<int>(least)]);
    }
}
