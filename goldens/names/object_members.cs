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

    [Struct("StructAttribute")]
    public partial struct StructAttribute_type_ {
        [Field("PackageAttribute", Embedded = true)]
        public main_.PackageAttribute_type_ PackageAttribute;
    }

    [Named("PackageAttribute")]
    public partial struct PackageAttribute_type_ {
        public nint v;

        public PackageAttribute_type_(nint v) => this.v = v;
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

    public static ref Slice<nint> Equals => ref Equals_box_.V;
    public static Box<Slice<nint>> Equals_box_ => Equals_lazy_.Value_;

    static class Equals_lazy_ {
        public static readonly Box<Slice<nint>> Value_ = new Box<Slice<nint>>(SliceOf(new nint[] { 1 }));
    }

    public static Slice<Func<Console>> table => table_lazy_.Value_;

    static class table_lazy_ {
        public static readonly Slice<Func<Console>> Value_ = SliceOf(new Func<Console>[] { main_.MemberwiseClone });
    }

    public static nint get_table_global_() {
        return table.Len;
    }

    public static bool ReferenceEquals(nint a, nint b) {
        return a < b;
    }

    public partial struct Object {
        public static Str inherited(Object blank_) {
            var t_ = main_.ReferenceEquals(1, 2);
            var t2_ = table[0]();
            var t3_ = get_table_global_();
            return fmt.Sprint(SliceOf(new Any[] { ToAny<Slice<nint>>(main_.Equals), ToAny<bool>(t_), ToAny<Console>(t2_), ToAny<nint>(t3_) }));
        }
    }

    public static void main() {
        fmt.Printf(S("%s %#v\n"u8), SliceOf(new Any[] { ToAny<Str>(Object.inherited(default)), ToAny<StructAttribute_type_>(new StructAttribute_type_ { PackageAttribute = new PackageAttribute_type_(4) }) }));
        var s = new System { GetType = 1, Finalize = 2 };
        var t_ = System.ToString(s);
        var t2_ = System.Equals(s, ToAny<System>(s));
        var t3_ = System.GetHashCode(s);
        var t4_ = Main_func_();
        var t5_ = main_.MemberwiseClone();
        fmt.Println(SliceOf(new Any[] { ToAny<System>(s), ToAny<Str>(t_), ToAny<bool>(t2_), ToAny<nint>(t3_), ToAny<nint>(new Map<System, nint>(1) { [s] = 5 }.Get(s)), ToAny<Str>(t4_), ToAny<Console>(t5_), ToAny<Object>(default) }));
    }
}
