using fmt = Go.fmt_;
using runtime = Go.runtime_;

namespace Go;

/// <summary>A call has its own line when its first operand is the variable of the statement before.</summary>
public static partial class main_ {
    public static nint four() {
        return 4;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static nint show(nint n) {
        var (_, _, line, _) = runtime.Caller(1);
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(line) }));
        return n;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void main() {
        var x = four();
        var y = show(x);
        show(y);
    }
}
