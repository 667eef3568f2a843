namespace Go;

/// <summary>A program that does nothing exits with 0.</summary>
public static partial class main_ {
    public static void main() {
    }
}
