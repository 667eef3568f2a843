namespace Go;

/// <summary>A switch without a tag compares an interface case with true.</summary>
public static partial class main_ {
    public static void main() {
        {
            var t_ = SliceOf(new Any[] { ToAny<bool>(true), ToAny<bool>(false), ToAny<nint>(1) });
            for (nint i_ = 0; i_ < t_.Len; i_++) {
                var x = t_.Unchecked(i_);
                if (x == ToAny<bool>(true)) {
                    Println([ToAny<Str>(S("true"u8))]);
                } else {
                    Println([ToAny<Str>(S("other"u8))]);
                }
            }
        }
    }
}
