namespace Go;

/// <summary>An int constant or case may need 64 bits.</summary>
public static partial class main_ {
    public const long big = 1099511627776;

    public static Str name(nint n) {
        if (n == unchecked((nint)big)) {
            return S("big"u8);
        } else if (n == unchecked((nint)(-9223372036854775808))) {
            return S("least"u8);
        } else if (n == unchecked((nint)9223372036854775807)) {
            return S("greatest"u8);
        } else if (n == 0) {
            return S("zero"u8);
        }
        return S("other"u8);
    }

    public static void main() {
        var u = unchecked((nuint)18446744073709551615);
        var n = unchecked((nint)5000000000);
        Println([ToAny<nuint>(u), ToAny<nint>(n + unchecked((nint)big)), ToAny<Uintptr>(new Uintptr(unchecked((nuint)281474976710656))), ToAny<Str>(name(unchecked((nint)1099511627776))), ToAny<Str>(name(unchecked((nint)(-9223372036854775808)))), ToAny<Str>(name(unchecked((nint)9223372036854775807))), ToAny<Str>(name(unchecked((nint)4294967296)))]);
    }
}
