using fmt = Go.fmt_;
using reflect = Go.reflect_;

namespace Go;

/// <summary>An addressable Value writes to its variable, and Interface copies.</summary>
public static partial class main_ {
    [Struct("settings")]
    public partial struct settings {
        public sbyte Level;
        public float Ratio;
        public Str Name;
        public Any Extra;
        public Ptr<settings> Next;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void main() {
        var s = new Box<settings>();
        var v = reflect.Value.Elem(reflect.ValueOf(ToAny<Ptr<settings>>(s.Ptr)));
        var before = reflect.Value.Interface(v);
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(reflect.Value.IsZero(v)), ToAny<bool>(reflect.Value.CanSet(reflect.ValueOf(ToAny<settings>(s.V)))) }));
        reflect.Value.SetInt(reflect.Value.Field(v, 0), 300);
        reflect.Value.Set(reflect.Value.Field(v, 1), reflect.Value.Convert(reflect.ValueOf(ToAny<nint>(3)), reflect.Value.Type(reflect.Value.Field(v, 1))));
        reflect.Value.Interface(reflect.Value.Addr(reflect.Value.Field(v, 2))).Assert<Ptr<Str>, Any>().V = S("named"u8);
        reflect.Value.Set(reflect.Value.Field(v, 3), reflect.ValueOf(ToAny<Slice<nint>>(SliceOf(new nint[] { 1 }))));
        var t_ = reflect.Value.IsZero(v);
        var t2_ = reflect.Value.Field(v, 3);
        var t3_ = reflect.Value.Elem(t2_);
        var t4_ = reflect.Value.Kind(t3_);
        fmt.Println(SliceOf(new Any[] { ToAny<settings>(s.V), before, ToAny<bool>(t_), ToAny<reflect.Kind>(t4_) }));
        reflect.Value.SetZero(v);
        fmt.Println(SliceOf(new Any[] { ToAny<settings>(s.V) }));
    }
}
