// ---- early.cs
using registry = Go.example_1com_initorder_registry_;

namespace Go;

public static partial class main_ {
    public static nint early;

    public static void init_func0_() {
        registry.Add(S("early.go init"u8));
    }

    static void Variables1_() {
        early = registry.Add(S("early.go variable"u8));
    }
}

// ---- main.cs
using registry = Go.example_1com_initorder_registry_;

namespace Go;

/// <summary>Imports are initialised first, each once, and a package's files in the order of their names.</summary>
public static partial class main_ {
    public static nint late;

    public static void init_func1_() {
        registry.Add(S("main.go init"u8));
    }

    public static void main() {
        Println([ToAny<nint>(early), ToAny<nint>(late), ToAny<nint>(registry.Count)]);
    }

    static void Variables2_() {
        late = registry.Add(S("main.go variable"u8));
    }
}
