using fmt = Go.fmt_;

namespace Go;

/// <summary>append grows a slice to the capacities that Go chooses.</summary>
public static partial class main_ {
    public static Any sink;

    public static Slice<nint> growth<T>() {
        Slice<nint> capacities = default;
        Slice<T> s = default;
        T element = default;
        for (nint i_ = 0; i_ < 2000; i_++) {
            var before = s.Cap;
            s = Append(s, element);
            sink = ToAny<Slice<T>>(s);
            if (s.Cap != before) {
                capacities = Append(capacities, s.Cap);
            }
        }
        return capacities;
    }

    public static void main() {
        fmt.Println(SliceOf(new Any[] { ToAny<Slice<nint>>(growth<byte>()) }));
        fmt.Println(SliceOf(new Any[] { ToAny<Slice<nint>>(growth<nint>()) }));
        fmt.Println(SliceOf(new Any[] { ToAny<Slice<nint>>(growth<Str>()) }));
        fmt.Println(SliceOf(new Any[] { ToAny<Slice<nint>>(growth<Array3<int>>()) }));
    }
}
