using fmt = Go.fmt_;
using reflect = Go.reflect_;

namespace Go;

/// <summary>Values of slices and strings are indexed, sliced, grown and copied.</summary>
public static partial class main_ {
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void main() {
        var s = new Box<Slice<nint>>(SliceOf(new nint[] { 1, 2, 3 }));
        var v = reflect.Value.Elem(reflect.ValueOf(ToAny<Ptr<Slice<nint>>>(s.Ptr)));
        reflect.Value.Grow(v, 10);
        reflect.Value.Set(v, reflect.Append(v, SliceOf(new reflect.Value[] { reflect.ValueOf(ToAny<nint>(4)) })));
        reflect.Value.SetInt(reflect.Value.Index(v, 0), 10);
        var n = reflect.Copy(reflect.Value.Slice(v, 2, 4), reflect.ValueOf(ToAny<Array2<nint>>(ArrayOf<Array2<nint>, nint>([30, 40]))));
        var text = reflect.ValueOf(ToAny<Str>(S("héllo"u8)));
        var t_ = s.V.Cap;
        var t2_ = reflect.Value.Slice3(v, 1, 2, 3);
        var t3_ = reflect.Value.Cap(t2_);
        var t4_ = reflect.Value.Index(text, 1);
        var t5_ = reflect.Value.Slice(text, 3, 6);
        fmt.Println(SliceOf(new Any[] { ToAny<Slice<nint>>(s.V), ToAny<nint>(n), ToAny<bool>(t_ >= 13), ToAny<nint>(t3_), ToAny<reflect.Value>(t4_), ToAny<reflect.Value>(t5_) }));
    }
}
