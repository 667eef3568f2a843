namespace Go;

/// <summary>A variadic call makes a new slice, or none, unless one is passed with dots.</summary>
public static partial class main_ {
    public static (nint, bool) clobber(Slice<nint> values) {
        if (values.Len > 0) {
            values[0] = -1;
        }
        return (values.Len, values.IsNil);
    }

    public static (nint, nint, nint) three() {
        return (1, 2, 3);
    }

    public static nint count(Slice<Any> values) {
        return values.Len;
    }

    public static void main() {
        var s = Elements<nint>(NewOnStack(ArrayOf<Array2<nint>, nint>([1, 2]), out var t_).Raw, 2);
        var t2_ = clobber(default);
        Println([ToAny<nint>(t2_.Item1), ToAny<bool>(t2_.Item2)]);
        var t3_ = three();
        var t4_ = clobber(SliceOf(new nint[] { t3_.Item1, t3_.Item2, t3_.Item3 }));
        Println([ToAny<nint>(t4_.Item1), ToAny<bool>(t4_.Item2)]);
        clobber(SliceOf(new nint[] { s[0], s[1] }));
        Println([ToAny<nint>(s[0])]);
        clobber(s);
        Println([ToAny<nint>(s[0])]);
        var list = SliceOf(new Any[] { ToAny<nint>(1), ToAny<nint>(2) });
        Println([
            ToAny<nint>(count(SliceOf(new Any[] { ToAny<Slice<Any>>(list) }))),
            ToAny<nint>(count(list)),
            ToAny<nint>(count(SliceOf(new Any[] { default }))),
            ToAny<nint>(count(default)),
        ]);
    }
}
