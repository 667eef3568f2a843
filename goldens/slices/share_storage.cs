namespace Go;

/// <summary>Slices of one array see each other's writes.</summary>
public static partial class main_ {
    public static void main() {
        var a = ArrayOf<Array6<nint>, nint>([0, 1, 2, 3, 4, 5]);
        var s = Elements<nint>(OnStack(ref a).Raw, 6).Sub(1, 3);
        var t = s.Sub(1, 4);
        t[0] = 20;
        s = Append(s, (nint)30);
        Println([ToAny<nint>(a.At(2)), ToAny<nint>(a.At(3)), ToAny<nint>(s.Len), ToAny<nint>(s.Cap), ToAny<nint>(t.Len), ToAny<nint>(t.Cap)]);
        var limited = Elements<nint>(OnStack(ref a).Raw, 6).Sub(1, 2, 2);
        limited = Append(limited, (nint)99);
        limited[0] = -1;
        Println([ToAny<nint>(a.At(1)), ToAny<nint>(a.At(2)), ToAny<nint>(limited[1])]);
    }
}
