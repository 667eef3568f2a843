namespace Go;

/// <summary>Go's operators bind differently from C#'s.</summary>
public static partial class main_ {
    public static void main() {
        nint a = 6;
        nint b = 3;
        nint c = 2;
        Println([ToAny<nint>(a + Shl(b, ShiftCount(c))), ToAny<nint>((a & b) + c), ToAny<nint>(a | b * c), ToAny<nint>((a ^ b) - c), ToAny<nint>(a & ~b | c), ToAny<nint>(Shl(a, ShiftCount(c)) * b), ToAny<bool>((a & b) == c), ToAny<nint>((a | b) ^ c & a)]);
        Println([ToAny<nint>(a - (b - c)), ToAny<nint>(Div(a, b * c)), ToAny<nint>(-(-a)), ToAny<nint>(~-a), ToAny<nint>(-(a + b)), ToAny<bool>(a < b == b < c)]);
    }
}
