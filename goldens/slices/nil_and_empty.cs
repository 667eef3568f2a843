namespace Go;

/// <summary>A nil slice works as an empty one, and stays nil.</summary>
public static partial class main_ {
    public static void main() {
        Slice<nint> none = default;
        var empty = MakeSlice<nint>(0);
        Println([ToAny<bool>(none.IsNil), ToAny<bool>(empty.IsNil), ToAny<bool>(none.IsNil), ToAny<bool>(empty.Sub(0, 0).IsNil), ToAny<bool>(MakeSlice<nint>(0).IsNil)]);
        Println([ToAny<bool>(AppendSlice(none, empty).IsNil), ToAny<nint>(Append(none, (nint)1).Len), ToAny<nint>(Copy(none, Elements<nint>(NewOnStack(ArrayOf<Array1<nint>, nint>([1]), out var t_).Raw, 1)))]);
        for (nint i_ = 0; i_ < none.Len; i_++) {
            Println([ToAny<Str>(S("never"u8))]);
        }
    }
}
