namespace Go;

/// <summary>Assigning, passing or ranging over an array copies it.</summary>
public static partial class main_ {
    public static nint change(Array3<nint> a) {
        a.At(0) = 100;
        return a.At(0);
    }

    public static void main() {
        var a = ArrayOf<Array3<nint>, nint>([1, 2, 3]);
        var b = a;
        b.At(1) = 20;
        Println([
            ToAny<nint>(change(a)),
            ToAny<nint>(a.At(0)),
            ToAny<nint>(a.At(1)),
            ToAny<nint>(b.At(1)),
            ToAny<bool>(Equal<Array3<nint>>(a, b)),
            ToAny<bool>(Equal<Array3<nint>>(a, ArrayOf<Array3<nint>, nint>([1, 2, 3]))),
        ]);
        {
            var t_ = a;
            for (nint i = 0; i < 3; i++) {
                var v = t_.At(i);
                a.At(2) = 30;
                Println([ToAny<nint>(i), ToAny<nint>(v)]);
            }
        }
        {
            var t2_ = OnStack(ref a);
            for (nint i = 0; i < 3; i++) {
                var v = t2_.V.At(i);
                a.At(2) = 300;
                Println([ToAny<nint>(i), ToAny<nint>(v)]);
            }
        }
    }
}
