using fmt = Go.fmt_;

namespace Go;

/// <summary>Local types of one name are different types.</summary>
public static partial class main_ {
    public static Any first() {
        return ToAny<T_local1_>(new T_local1_ { n = 1 });
    }

    public static void main() {
        var outer = ToAny<T_local2_>(new T_local2_ { n = 1 });
        {
            var (_, ok) = outer.TryAssert<T_local3_>();
            fmt.Printf(S("%T %T %v %v\n"u8), SliceOf(new Any[] { first(), outer, ToAny<bool>(first() == outer), ToAny<bool>(ok) }));
        }
    }

    [Struct("T", Local = 1)]
    public partial struct T_local1_ {
        public nint n;
    }

    [Struct("T", Local = 2)]
    public partial struct T_local2_ {
        public nint n;
    }

    [Struct("T", Local = 3)]
    public partial struct T_local3_ {
        public nint n;
    }
}
