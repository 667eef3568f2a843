using binary = Go.encoding_binary_;
using fmt = Go.fmt_;

namespace Go;

/// <summary>Memory without pointers can be read as another type.</summary>
public static partial class main_ {
    [Struct("header")]
    public partial struct header {
        public byte kind;
        public ushort length;
        public uint id;
    }

    public static void main() {
        var f = 1.0;
        var h = new Box<header>(new header { kind = 1, length = 0x302, id = 0x7060504 });
        var raw = Pointers.Reinterpret<header, Array8<byte>>(h.Ptr);
        raw.V.At(0) = 9;
        var t_ = Elements<byte>(raw.Raw, 8).Sub(2);
        var t2_ = Elements<byte>(raw.Raw, 8).Sub(4);
        var t3_ = binary.littleEndian.Uint32(binary.LittleEndian, t2_);
        fmt.Printf(S("%x %v %v %d\n"u8), SliceOf(new Any[] { ToAny<ulong>(Pointers.Reinterpret<double, ulong>(OnStack(ref f)).V), ToAny<Slice<byte>>(t_), ToAny<uint>(t3_), ToAny<byte>(h.V.kind) }));
    }
}
