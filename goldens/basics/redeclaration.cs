namespace Go;

/// <summary>A short declaration reuses the variables of its own scope.</summary>
public static partial class main_ {
    public static (nint, nint) pair(nint n) {
        return (n, n * 2);
    }

    public static void main() {
        var (a, b) = pair(1);
        var p = OnStack(ref a);
        (a, var c) = pair(5);
        Println([ToAny<nint>(p.V), ToAny<nint>(b), ToAny<nint>(c)]);
        {
            var (a_, d) = pair(7);
            Println([ToAny<nint>(a_), ToAny<nint>(d), ToAny<nint>(p.V)]);
        }
    }
}
