using @class = Go.example_1com_named_2like_1std_class_v2_;
using fmt = Go.fmt_;

namespace Go;

/// <summary>A user's package may be called io, or have a name other than its folder's.</summary>
public static partial class main_ {
    public static void main() {
        var t_ = @class.Class();
        fmt.Printf(S("%v %v %T %v\n"u8), SliceOf(new Any[] { io_.EOF.v, ToAny<example_1com_named_2like_1std_io_.Reader>(new example_1com_named_2like_1std_io_.Reader(example_1com_named_2like_1std_io_.EOF)), ToAny<example_1com_named_2like_1std_io_.Reader>(new example_1com_named_2like_1std_io_.Reader(example_1com_named_2like_1std_io_.EOF)), ToAny<Str>(t_) }));
    }
}
