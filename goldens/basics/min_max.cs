namespace Go;

/// <summary>min and max take any number of ordered operands.</summary>
public static partial class main_ {
    public static void main() {
        nint a = 3;
        nint b = -7;
        var s = S("pear"u8);
        Println([ToAny<nint>(Min<nint>(a, b)), ToAny<nint>(Max<nint>(Max<nint>(a, b), 10)), ToAny<nint>(a), ToAny<Str>(Min<Str>(s, S("apple"u8))), ToAny<Str>(Max<Str>(Max<Str>(s, S("apple"u8)), default))]);
        byte u = 200;
        Println([ToAny<byte>(Max<byte>(u, 100)), ToAny<bool>(true)]);
    }
}
