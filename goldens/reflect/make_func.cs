using fmt = Go.fmt_;
using reflect = Go.reflect_;

namespace Go;

/// <summary>MakeFunc makes a function that ordinary code can call.</summary>
public static partial class main_ {
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void main() {
        var swap = new Box<Func<nint, Str, (Str, nint)>>();
        var v = reflect.Value.Elem(reflect.ValueOf(ToAny<Ptr<Func<nint, Str, (Str, nint)>>>(swap.Ptr)));
        reflect.Value.Set(v, reflect.MakeFunc(reflect.Value.Type(v), (@in) => {
            return SliceOf(new reflect.Value[] { @in[1], @in[0] });
        }));
        var t_ = swap.V(1, S("one"u8));
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(t_.Item1), ToAny<nint>(t_.Item2) }));
    }
}
