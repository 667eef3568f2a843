using fmt = Go.fmt_;
using reflect = Go.reflect_;

namespace Go;

/// <summary>Values of maps are read, written, deleted from and ranged over.</summary>
public static partial class main_ {
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void main() {
        var m = new Map<Str, nint>(2) { [S("a"u8)] = 1, [S("b"u8)] = 2 };
        var v = reflect.ValueOf(ToAny<Map<Str, nint>>(m));
        Func<Any, reflect.Value> of = reflect.ValueOf;
        reflect.Value.SetMapIndex(v, of(ToAny<Str>(S("c"u8))), of(ToAny<nint>(30)));
        reflect.Value.SetMapIndex(v, of(ToAny<Str>(S("a"u8))), default);
        nint sum = 0;
        for (var entry = reflect.Value.MapRange(v); reflect.MapIter.Next(entry); ) {
            sum += reflect.Value.Len(reflect.MapIter.Key(entry)) + (nint)reflect.Value.Int(reflect.MapIter.Value(entry));
        }
        fmt.Println(SliceOf(new Any[] { ToAny<Map<Str, nint>>(m), ToAny<nint>(sum), ToAny<nint>(reflect.Value.MapKeys(v).Len), ToAny<reflect.Value>(reflect.Value.MapIndex(v, of(ToAny<Str>(S("b"u8))))), ToAny<bool>(reflect.Value.IsValid(reflect.Value.MapIndex(v, of(ToAny<Str>(S("a"u8)))))) }));
    }
}
