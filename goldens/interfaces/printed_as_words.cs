namespace Go;

/// <summary>println shows an interface as its two words.</summary>
public static partial class main_ {
    public static void main() {
        Any a = default;
        Error e = default;
        Println([InterfaceWords(a), InterfaceWords(e.v)]);
    }
}
