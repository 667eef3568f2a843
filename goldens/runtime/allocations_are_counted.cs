using testing = Go.testing_;

namespace Go;

public static partial class main_ {
    public static Slice<byte> bytes;
    public static Array3<Ptr<Array40<nint>>> pointers;

    public static void main() {
        Println([ToAny<nint>((nint)ToInt64(testing.AllocsPerRun(1000, () => {
        })))]);
        Println([ToAny<nint>((nint)ToInt64(testing.AllocsPerRun(1000, () => {
            bytes = MakeSlice<byte>(300);
        })))]);
        Println([ToAny<nint>((nint)ToInt64(testing.AllocsPerRun(1000, () => {
            for (nint i = 0; i < 3; i++) {
                pointers.At(i) = New<Array40<nint>>();
            }
        })))]);
    }
}
