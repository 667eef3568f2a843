using fmt = Go.fmt_;
using reflect = Go.reflect_;

namespace Go;

/// <summary>A type built at run time equals its static twin.</summary>
public static partial class main_ {
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void main() {
        var number = reflect.TypeFor<nint>();
        var text = reflect.TypeFor<Str>();
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(reflect.PointerTo(number).v == reflect.TypeFor<Ptr<nint>>().v), ToAny<bool>(reflect.SliceOf(text).v == reflect.TypeFor<Slice<Str>>().v) }));
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(reflect.ArrayOf(3, number).v == reflect.TypeFor<Array3<nint>>().v), ToAny<bool>(reflect.MapOf(text, number).v == reflect.TypeFor<Map<Str, nint>>().v) }));
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(reflect.ChanOf(new reflect.ChanDir(reflect.RecvDir), number).v == reflect.TypeFor<RecvChan<nint>>().v) }));
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(reflect.FuncOf(SliceOf(new reflect.Type[] { number }), SliceOf(new reflect.Type[] { text }), false).v == reflect.TypeFor<Func<nint, Str>>().v) }));
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(reflect.StructOf(SliceOf(new reflect.StructField[] { new reflect.StructField { Name = S("A"u8), Type = number } })).v == reflect.TypeFor<Struct_A_af64fb39_<nint>>().v) }));
        var novel = reflect.Value.Elem(reflect.New(reflect.StructOf(SliceOf(new reflect.StructField[] { new reflect.StructField { Name = S("B"u8), Type = reflect.ArrayOf(2, text) } }))));
        reflect.Value.SetString(reflect.Value.Index(reflect.Value.Field(novel, 0), 1), S("set"u8));
        fmt.Printf(S("%#v\n"u8), SliceOf(new Any[] { reflect.Value.Interface(novel) }));
    }
}
