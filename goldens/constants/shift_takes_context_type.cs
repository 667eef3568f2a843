namespace Go;

/// <summary>An untyped constant shifted by a variable takes its type from the context.</summary>
public static partial class main_ {
    public static void main() {
        nuint s = 33;
        var a = Shl(1, s);
        var b = Shl((long)1, s);
        var c = Shl((nint)1, s);
        var d = (byte)((byte)Shl((byte)1, s - 26) + (byte)Shl((byte)1, s - 25));
        var e = Shl((nint)1, s);
        Println([ToAny<int>(a), ToAny<long>(b), ToAny<nint>(c), ToAny<byte>(d), ToAny<nint>(e), ToAny<bool>(Shl(1, s) == a), ToAny<bool>(Shl((long)1, s) == b)]);
    }
}
