using fmt = Go.fmt_;
using math = Go.math_;

namespace Go;

/// <summary>Each NaN is a new key that only clear removes, and the two zeros are one key.</summary>
public static partial class main_ {
    public static void main() {
        var m = new Map<double, nint>();
        var nan = math.NaN();
        var zero = 0.0;
        var t_ = -zero;
        m.Set(nan, (nint)1);
        m.Set(nan, (nint)2);
        m.Set(zero, (nint)3);
        m.Set(t_, (nint)4);
        m.Delete(nan);
        var (_, found) = m.Lookup(nan);
        nint sum = 0;
        foreach (var (_, v) in m.Range()) {
            sum += v;
        }
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(m.Len()), ToAny<bool>(found), ToAny<nint>(m.Get(0.0)), ToAny<nint>(sum) }));
        m.Clear();
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(m.Len()) }));
    }
}
