using fmt = Go.fmt_;

namespace Go;

/// <summary>Go names may be those of object's members, or of .NET's types.</summary>
public static partial class main_ {
    [Struct("System")]
    public partial struct System {
        public nint GetType;
        public nint Finalize;
    }

    [Named("Console")]
    public partial struct Console {
        public nint v;

        public Console(nint v) => this.v = v;
    }

    [Struct("Object")]
    public partial struct Object {
    }

    public partial struct System {
        public static Str ToString(System s) {
            return S("mine"u8);
        }

        public static bool Equals(System s, Any other) {
            return false;
        }

        public static nint GetHashCode(System s) {
            return 7;
        }
    }

    public static Str Main_func_() {
        return S("not the entry point"u8);
    }

    public static Console MemberwiseClone() {
        return new Console(3);
    }

    public static void main() {
        var s = new System { GetType = 1, Finalize = 2 };
        var t_ = System.ToString(s);
        var t2_ = System.Equals(s, ToAny<System>(s));
        var t3_ = System.GetHashCode(s);
        var t4_ = Main_func_();
        var t5_ = MemberwiseClone();
        fmt.Println(SliceOf(new Any[] { ToAny<System>(s), ToAny<Str>(t_), ToAny<bool>(t2_), ToAny<nint>(t3_), ToAny<nint>(new Map<System, nint>(1) { [s] = 5 }.Get(s)), ToAny<Str>(t4_), ToAny<Console>(t5_), ToAny<Object>(default) }));
    }
}
