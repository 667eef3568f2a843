namespace Go;

/// <summary>close and shifts work on type parameters whose terms differ.</summary>
public static partial class main_ {
    public static void shut<C>(C c) {
        Generic.Close(c);
    }

    public static nint shift<N>(N n) {
        return Shl((nint)1, Generic.ShiftCount(n));
    }

    public static void main() {
        var c = new Chan<Str>(0);
        shut<Chan<Str>>(c);
        var (_, ok) = c.RecvOk();
        Println([ToAny<bool>(ok), ToAny<nint>(shift<sbyte>(3)), ToAny<nint>(shift<ulong>(70))]);
    }
}
