namespace Go;

/// <summary>Constant expressions are exact, however large their parts.</summary>
public static partial class main_ {
    public const double huge = 1.6069380442589903e60;
    public const double third = 0.3333333333333333;

    public static void main() {
        Println([ToAny<nint>(4), ToAny<nint>(8), ToAny<bool>(true), ToAny<bool>(true)]);
        Println([ToAny<nint>(3), ToAny<nint>(7), ToAny<nint>(-1), ToAny<int>(98), ToAny<nint>(6), ToAny<ushort>(65534)]);
        var a = 0.1;
        var b = 0.2;
        Println([ToAny<bool>(a + b == 0.3)]);
    }
}
