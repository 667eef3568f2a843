namespace Go;

/// <summary>Structs with the same fields convert, whatever their tags.</summary>
public static partial class main_ {
    [Struct("point")]
    public partial struct point {
        public nint X;
        public nint Y;
    }

    [Struct("tagged")]
    public partial struct tagged {
        [Field("X", Tag = "axis:\"x\"")]
        public nint X;
        [Field("Y", Tag = "axis:\"y\"")]
        public nint Y;
    }

    public static void main() {
        var unnamed = new Struct_X_Y_0ae03520_<nint, nint> { X = 1, Y = 2 };
        var p = Cast<Struct_X_Y_0ae03520_<nint, nint>, point>(unnamed);
        var t = Cast<point, tagged>(p);
        OnStack(ref t).Raw.As<point>().V.Y = 20;
        Println([ToAny<bool>(Equal<point>(p, Cast<Struct_X_Y_0ae03520_<nint, nint>, point>(unnamed))), ToAny<nint>(t.X), ToAny<nint>(t.Y), ToAny<nint>(p.Y)]);
        {
            var t_ = SliceOf(new Struct_in_out_3dff6912_<Str, nint>[] { new Struct_in_out_3dff6912_<Str, nint> { @in = S("a"u8), @out = 1 }, new Struct_in_out_3dff6912_<Str, nint> { @out = 2 } });
            for (nint i_ = 0; i_ < t_.Len; i_++) {
                var row = t_.Unchecked(i_);
                Println([ToAny<Str>(row.@in), ToAny<nint>(row.@out)]);
            }
        }
    }
}
