using fmt = Go.fmt_;
using reflect = Go.reflect_;

namespace Go;

/// <summary>Size, Align and Offset are Go's.</summary>
public static partial class main_ {
    [Struct("record")]
    public partial struct @record {
        public bool Flag;
        public Str Name;
        public short Small;
        public Ptr<@record> Next;
        public Golib.Any Any;
        public Slice<nint> Items;
    }

    public static void main() {
        var t = reflect.TypeFor<@record>();
        fmt.Println(SliceOf(new Any[] { ToAny<Uintptr>(t.Size()), ToAny<nint>(t.Align()) }));
        {
            var t_ = t.NumField();
            for (nint i = 0; i < t_; i++) {
                var f = t.Field(i);
                fmt.Println(SliceOf(new Any[] { ToAny<Str>(f.Name), ToAny<Uintptr>(f.Offset), ToAny<Uintptr>(f.Type.Size()), ToAny<nint>(f.Type.Align()) }));
            }
        }
    }
}
