using fmt = Go.fmt_;
using maps = Go.maps_;
using math = Go.math_;
using strings = Go.strings_;

namespace Go;

/// <summary>Maps are printed in the order of their keys.</summary>
public static partial class main_ {
    public static void main() {
        fmt.Println(SliceOf(new Any[] {
            ToAny<Map<Str, nint>>(new Map<Str, nint>(3) { [S("b"u8)] = 2, [S("a"u8)] = 1, [S("c"u8)] = 3 }),
            ToAny<Map<Array2<nint>, bool>>(new Map<Array2<nint>, bool>(2) { [ArrayOf<Array2<nint>, nint>([2, 1])] = true, [ArrayOf<Array2<nint>, nint>([1, 2])] = false }),
            ToAny<Map<double, nint>>(new Map<double, nint>(3) { [2.0] = 1, [math.NaN()] = 2, [-1.0] = 3 }),
        }));
        // Keys of different types are grouped in an order that is stable, but not specified.
        var mixed = new Map<Any, nint>(4) { [ToAny<nint>(2)] = 0, [ToAny<Str>(S("b"u8))] = 0, [ToAny<nint>(1)] = 0, [ToAny<Str>(S("a"u8))] = 0 };
        var text = fmt.Sprint(SliceOf(new Any[] { ToAny<Map<Any, nint>>(mixed) }));
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(text == fmt.Sprint(SliceOf(new Any[] { ToAny<Map<Any, nint>>(maps.Clone<Map<Any, nint>, Any, nint>(mixed)) }))), ToAny<bool>(strings.Contains(text, S("1:0 2:0"u8))), ToAny<bool>(strings.Contains(text, S("a:0 b:0"u8))) }));
    }
}
