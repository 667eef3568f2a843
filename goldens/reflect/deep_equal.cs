using fmt = Go.fmt_;
using reflect = Go.reflect_;

namespace Go;

/// <summary>DeepEqual follows pointers, and ends on cycles.</summary>
public static partial class main_ {
    [Struct("ring")]
    public partial struct ring {
        public nint value;
        public Ptr<ring> next;
    }

    public static Ptr<ring> loop(nint value) {
        var r = New(new ring { value = value });
        r.V.next = r;
        return r;
    }

    public static void main() {
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(reflect.DeepEqual(ToAny<Ptr<ring>>(loop(1)), ToAny<Ptr<ring>>(loop(1)))), ToAny<bool>(reflect.DeepEqual(ToAny<Ptr<ring>>(loop(1)), ToAny<Ptr<ring>>(loop(2)))) }));
        fmt.Println(SliceOf(new Any[] {
            ToAny<bool>(reflect.DeepEqual(ToAny<Slice<nint>>(MakeSlice<nint>(0)), ToAny<Slice<nint>>(default))),
            ToAny<bool>(reflect.DeepEqual(ToAny<Map<nint, Slice<Any>>>(new Map<nint, Slice<Any>>(1) { [1] = SliceOf(new Any[] { ToAny<Str>(S("a"u8)) }) }), ToAny<Map<nint, Slice<Any>>>(new Map<nint, Slice<Any>>(1) { [1] = SliceOf(new Any[] { ToAny<Str>(S("a"u8)) }) }))),
            ToAny<bool>(reflect.DeepEqual(ToAny<Action>(main), ToAny<Action>(main))),
        }));
    }
}
