namespace Go;

/// <summary>println separates its operands and print does not.</summary>
public static partial class main_ {
    public static void main() {
        Print([ToAny<Str>(S("a"u8)), ToAny<nint>(1), ToAny<bool>(true), ToAny<Str>(S("\n"u8))]);
        Println([ToAny<Str>(S("a"u8)), ToAny<nint>(1), ToAny<bool>(true), ToAny<int>((int)'x'), ToAny<sbyte>(-8), ToAny<ulong>((ulong)9223372036854775808), ToAny<Uintptr>(new Uintptr(9))]);
        Println([]);
    }
}
