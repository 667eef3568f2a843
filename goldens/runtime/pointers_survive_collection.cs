using fmt = Go.fmt_;
using runtime = Go.runtime_;
using strconv = Go.strconv_;

namespace Go;

/// <summary>Interior pointers and slices keep their objects through collections.</summary>
public static partial class main_ {
    [Struct("record")]
    public partial struct @record {
        public Str name;
        public Array4<nint> values;
    }

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public static void main() {
        Slice<Ptr<Str>> fields = default;
        Slice<Slice<nint>> views = default;
        for (nint i = 0; i < 1000; i++) {
            var r = New(new @record { name = strconv.Itoa(i), values = ArrayOf<Array4<nint>, nint>([default, default, i]) });
            if (i % 100 == 0) {
                var t_ = Append(fields, r.At(ref r.V.name));
                var t2_ = Append(views, Elements<nint>(r.At(ref r.V.values).Raw, 4).Sub(2));
                fields = t_;
                views = t2_;
                runtime.GC();
            }
        }
        {
            var t3_ = fields;
            for (nint i = 0; i < t3_.Len; i++) {
                fmt.Println(SliceOf(new Any[] { ToAny<Str>(fields[i].V), ToAny<Slice<nint>>(views[i]) }));
            }
        }
    }
}
