using binary = Go.encoding_binary_;
using bits = Go.math_bits_;

namespace Go;

/// <summary>Integers in bytes of either order, and division of two words, with their panics.</summary>
public static partial class main_ {
    public static void @try(Action f) {
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            Println([ToAny<Str>(Recover(panic_).Assert<Error, Any>().Error())]);
        }
        var defer_ = new Defer();
        try {
            f();
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }

    public static void main() {
        var b = MakeSlice<byte>(9);
        binary.bigEndian.PutUint64(binary.BigEndian, b.Sub(1), (ulong)0x102030405060708);
        binary.littleEndian.PutUint16(binary.LittleEndian, b, 0xfffe);
        Println([ToAny<ulong>(binary.littleEndian.Uint64(binary.LittleEndian, b)), ToAny<uint>(binary.bigEndian.Uint32(binary.BigEndian, b.Sub(5))), ToAny<ushort>(binary.bigEndian.Uint16(binary.BigEndian, b))]);
        var t_ = bits.Div64(3, 7, (ulong)1099511627777);
        Println([ToAny<ulong>(t_.Item1), ToAny<ulong>(t_.Item2)]);
        @try(() => {
            binary.littleEndian.PutUint32(binary.LittleEndian, b.Sub(6), 1);
        });
        @try(() => {
            bits.Div64(5, 0, 5);
        });
        @try(() => {
            bits.Div64(0, 1, 0);
        });
    }
}
