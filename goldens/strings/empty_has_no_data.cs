namespace Go;

/// <summary>The empty string's data is nil, and nil makes an empty string.</summary>
public static partial class main_ {
    public static bool hasData(Str s) {
        return !Pointers.StringData(s).IsNil;
    }

    public static void main() {
        Println([ToAny<bool>(hasData(default)), ToAny<bool>(Pointers.String(default, 0) == default(Str))]);
    }
}
