using runtime = Go.runtime_;

namespace Go;

/// <summary>A line directive's file name is reported as it is written.</summary>
public static partial class main_ {
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void where() {
        var (_, file, line, _) = runtime.Caller(1);
        Println([ToAny<Str>(file), ToAny<nint>(line)]);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void main() {
        //line grammar.y:40
        where();
        //line /abs/grammar.y:7
        where();
        //line :3
        where();
    }
}
