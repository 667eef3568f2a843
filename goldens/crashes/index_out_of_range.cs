namespace Go;

/// <summary>An uncaught run-time error names the index and the length.</summary>
public static partial class main_ {
    public static void main() {
        var s = Elements<nint>(NewOnStack(ArrayOf<Array3<nint>, nint>([1, 2, 3]), out var t_).Raw, 3);
        Println([ToAny<nint>(s[s.Len + 2])]);
    }
}
