using fmt = Go.fmt_;
using reflect = Go.reflect_;

namespace Go;

/// <summary>Values of channels send, receive and select.</summary>
public static partial class main_ {
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void main() {
        var c = reflect.MakeChan(reflect.TypeFor<Chan<Str>>(), 1);
        var cases = SliceOf(new reflect.SelectCase[] { new reflect.SelectCase { Dir = new reflect.SelectDir(reflect.SelectRecv), Chan = c }, new reflect.SelectCase { Dir = new reflect.SelectDir(reflect.SelectDefault) } });
        reflect.Value.Send(c, reflect.ValueOf(ToAny<Str>(S("sent"u8))));
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(reflect.Value.Len(c)), ToAny<bool>(reflect.Value.TrySend(c, reflect.ValueOf(ToAny<Str>(S("full"u8))))) }));
        var t_ = reflect.Select(cases);
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(t_.Item1), ToAny<reflect.Value>(t_.Item2), ToAny<bool>(t_.Item3) }));
        var t2_ = reflect.Select(cases);
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(t2_.Item1), ToAny<reflect.Value>(t2_.Item2), ToAny<bool>(t2_.Item3) }));
        reflect.Value.Close(c);
        var (_, ok) = reflect.Value.Recv(c);
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(ok) }));
    }
}
