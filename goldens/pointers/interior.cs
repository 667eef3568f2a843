namespace Go;

/// <summary>A pointer to a field or an element aliases it, and outlives its function.</summary>
public static partial class main_ {
    [Struct("pair")]
    public partial struct pair {
        public Str name;
        public Array3<nint> values;
    }

    public static (Ptr<nint>, Ptr<pair>) escape() {
        var p = new Box<pair>();
        return (p.Ptr.At(ref p.V.values.At(1)), p.Ptr);
    }

    public static void main() {
        var (element, whole) = escape();
        element.V = 7;
        Println([ToAny<nint>(whole.V.values.At(1)), ToAny<bool>(element == whole.At(ref whole.V.values.At(1))), ToAny<bool>(element == whole.At(ref whole.V.values.At(2)))]);
        whole.V = new pair { name = S("new"u8), values = ArrayOf<Array3<nint>, nint>([1, 2, 3]) };
        var indirect = OnStack(ref element);
        indirect.V.V *= 10;
        Println([ToAny<nint>(whole.V.values.At(1)), ToAny<Str>(whole.At(ref whole.V.name).V)]);
    }
}
