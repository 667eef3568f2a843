namespace Go;

/// <summary>Package variables are initialised after those that they depend on, then each init runs.</summary>
public static partial class main_ {
    public static nint a;
    public static nint b;
    public static nint c;
    public static nint d;
    public static nint e;

    public static nint note(Str name, nint n) {
        Println([ToAny<Str>(name)]);
        return n;
    }

    public static nint viaFunction() {
        return e;
    }

    public static (nint, nint) pair() {
        return (note(S("pair"u8), c), 5);
    }

    public static void init_func0_() {
        Println([ToAny<Str>(S("first init"u8)), ToAny<nint>(a)]);
    }

    public static void init_func1_() {
        Println([ToAny<Str>(S("second init"u8)), ToAny<nint>(d)]);
    }

    public static void main() {
        Println([ToAny<Str>(S("main"u8))]);
    }

    static void Variables1_() {
        b = note(S("b"u8), 1);
        c = note(S("c"u8), 2);
        (d, e) = pair();
        a = note(S("a"u8), b + viaFunction());
    }
}
