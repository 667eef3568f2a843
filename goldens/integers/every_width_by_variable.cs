namespace Go;

/// <summary>Division by -1 and shifts past the width hold for each integer type, not only for the usual ones.</summary>
public static partial class main_ {
    public static void main() {
        nint minusOne = -1;
        nuint wide = 70;
        Println([ToAny<nint>(Div((nint)7, minusOne)), ToAny<int>(Div(7, (int)minusOne)), ToAny<long>(Div((long)7, (long)minusOne))]);
        Println([ToAny<nint>(Rem((nint)7, minusOne)), ToAny<int>(Rem(7, (int)minusOne)), ToAny<long>(Rem((long)7, (long)minusOne))]);
        Println([ToAny<int>(Shl(-7, wide)), ToAny<uint>(Shl((uint)7, wide)), ToAny<long>(Shl((long)(-7), wide)), ToAny<ulong>(Shl((ulong)7, wide)), ToAny<nint>(Shl((nint)(-7), wide)), ToAny<nuint>(Shl((nuint)7, wide))]);
        Println([ToAny<int>(Shr(-700, wide)), ToAny<uint>(Shr((uint)700, wide)), ToAny<long>(Shr((long)(-700), wide)), ToAny<ulong>(Shr((ulong)700, wide)), ToAny<nint>(Shr((nint)(-700), wide)), ToAny<nuint>(Shr((nuint)700, wide))]);
    }
}
