namespace Go;

/// <summary>An array of arrays is one value, indexed by any integer type.</summary>
public static partial class main_ {
    public static Array2<Array3<nint>> grid() {
        return ArrayOf<Array2<Array3<nint>>, Array3<nint>>([ArrayOf<Array3<nint>, nint>([1, 2, 3]), ArrayOf<Array3<nint>, nint>([default, 5])]);
    }

    public static void main() {
        var g = grid();
        var row = g.At(1);
        byte i = 1;
        long j = 2;
        g.At(i).At((nint)j) = 9;
        var p = OnStack(ref g.At(0));
        p.V.At(1)++;
        var s = Elements<nint>(OnStack(ref g.At(0)).Raw, 3).Sub(1);
        s[1] = 7;
        var t_ = grid();
        Println([ToAny<nint>(2), ToAny<nint>(3), ToAny<nint>(row.At(2)), ToAny<nint>(g.At(1).At(2)), ToAny<nint>(g.At(0).At(1)), ToAny<nint>(g.At(0).At(2)), ToAny<nint>(t_.At(i).At(1))]);
    }
}
