using fmt = Go.fmt_;

namespace Go;

/// <summary>With a type parameter, sizes are Go's at run time.</summary>
public static partial class main_ {
    public static Array4<Uintptr> layout<T>() {
        Struct_flag_value_645f432b_<bool, T> s = default;
        return ArrayOf<Array4<Uintptr>, Uintptr>([new Uintptr(Generic.SizeOf<T>()), new Uintptr(Generic.AlignOf<T>()), new Uintptr(Generic.OffsetOf<Struct_flag_value_645f432b_<bool, T>>(1)), new Uintptr(Generic.SizeOf<Struct_flag_value_645f432b_<bool, T>>())]);
    }

    public static void main() {
        fmt.Println(SliceOf(new Any[] { ToAny<Array4<Uintptr>>(layout<short>()), ToAny<Array4<Uintptr>>(layout<Str>()), ToAny<Array4<Uintptr>>(layout<Ptr<nint>>()), ToAny<Array4<Uintptr>>(layout<Slice<nint>>()), ToAny<Array4<Uintptr>>(layout<Any>()), ToAny<Array4<Uintptr>>(layout<Unit>()) }));
    }
}
