using fmt = Go.fmt_;

namespace Go;

/// <summary>A pointer moves within its object.</summary>
public static partial class main_ {
    public static void main() {
        var values = SliceOf(new int[] { 10, 20, 30, 40 });
        var start = values.Addr(0).Raw;
        Pointers.Settle<int>(Pointers.Add(start, 4)).V = 21;
        var third = Pointers.Settle<int>(Pointers.Add(start, 8 /* 2 * unsafe.Sizeof(values[0]) */));
        var view = Elements<int>(start, 1073741824).Sub(0, 3, 3);
        fmt.Println(SliceOf(new Any[] { ToAny<int>(third.V), ToAny<Slice<int>>(view), ToAny<Uintptr>(new Uintptr(Pointers.Address(third.Raw) - Pointers.Address(start))) }));
    }
}
