using fmt = Go.fmt_;

namespace Go;

/// <summary>An untyped constant in an interface takes its default type.</summary>
public static partial class main_ {
    public const int typed = 3;

    public static void main() {
        {
            var t_ = SliceOf(new Any[] {
                ToAny<nint>(1),
                ToAny<double>(1.0),
                ToAny<int>((int)'a'),
                ToAny<Complex128>(new Complex128(0.0, 1.0)),
                ToAny<Str>(S("s"u8)),
                ToAny<bool>(true),
                ToAny<double>(97.0),
                ToAny<int>(98),
                ToAny<short>(6),
                ToAny<nint>(8),
            });
            for (nint i_ = 0; i_ < t_.Len; i_++) {
                var v = t_.Unchecked(i_);
                fmt.Printf(S("%T %v\n"u8), SliceOf(new Any[] { v, v }));
            }
        }
    }
}
