namespace Go;

/// <summary>Memory that outlives its round or its function is not on the stack.</summary>
public static partial class main_ {
    public static Slice<byte> fill(Slice<byte> b, byte with) {
        for (nint i = 0; i < b.Len; i++) {
            b[i] = with;
        }
        return b;
    }

    public static (Slice<byte>, Str) returned(byte with) {
        var a = new Box<Array4<byte>>();
        return (fill(Elements<byte>(a.Ptr.Raw, 4), with), ToStr(fill(Elements<byte>(NewOnStack<Array2<byte>>(out var t_).Raw, 2), with)));
    }

    public static void main() {
        Ptr<nint> first = default;
        for (nint i = 0; i < 3; i++) {
            var n = new Box<nint>(i + 10);
            if (first.IsNil) {
                first = n.Ptr;
            }
        }
        var (b, s) = returned((byte)'x');
        returned((byte)'y');
        Array3<byte> local = default;
        var t_ = Elements<byte>(OnStack(ref local).Raw, 3);
        var t2_ = fill(t_, (byte)'z');
        Println([ToAny<nint>(first.V), ToAny<Str>(ToStr(b)), ToAny<Str>(s), ToAny<Str>(ToStr(t2_))]);
    }
}
