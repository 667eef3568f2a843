using fmt = Go.fmt_;
using maphash = Go.hash_maphash_;
using strings = Go.strings_;
using unique = Go.unique_;

namespace Go;

/// <summary>Equal values hash alike and share one unique handle.</summary>
public static partial class main_ {
    [Struct("key")]
    public partial struct key {
        public Str name;
        public Any value;
    }

    public static void main() {
        var a = new key { name = S("ab"u8), value = ToAny<double>(1.5) };
        var b = new key { name = strings.ToLower(S("AB"u8)), value = ToAny<double>(1.5) };
        var seed = maphash.MakeSeed();
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(maphash.Comparable<key>(seed, a) == maphash.Comparable<key>(seed, b)) }));
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(Equal<unique.Handle<key>>(unique.Make<key>(a), unique.Make<key>(b))), ToAny<bool>(Equal<unique.Handle<key>>(unique.Make<key>(a), unique.Make<key>(default))), ToAny<key>(unique.Handle<key>.Value(unique.Make<key>(b))) }));
    }
}
