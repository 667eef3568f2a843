using fmt = Go.fmt_;

namespace Go;

/// <summary>A value passes along a chain of blocked goroutines.</summary>
public static partial class main_ {
    public static void main() {
        var first = new Chan<nint>(0);
        var last = first;
        for (nint i_ = 0; i_ < 300; i_++) {
            var @in = last;
            var @out = new Chan<nint>(0);
            Spawn(async () => {
                var t_ = await @in.RecvAsync();
                await @out.SendAsync(1 + t_);
            });
            last = @out;
        }
        first.Send((nint)0);
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(last.Recv()) }));
    }
}
