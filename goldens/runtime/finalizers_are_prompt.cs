using fmt = Go.fmt_;
using runtime = Go.runtime_;

namespace Go;

/// <summary>A finalizer runs within a few collections, and one that blocks does not hold up the next.</summary>
public static partial class main_ {
    //go:noinline
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void abandon(SendChan<nint> done) {
        var block = New(ArrayOf<Array4<nint>, nint>([7]));
        runtime.SetFinalizer(ToAny<Ptr<Array4<nint>>>(block), ToAny<Action<Ptr<Array4<nint>>>>((block_) => {
            done.v.Send(block_.V.At(0));
        }));
    }

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public static void main() {
        var done = new Chan<nint>(0);
        abandon(new SendChan<nint>(done));
        for (nint i_ = 0; i_ < 200; i_++) {
            runtime.GC();
        }
        {
            var select_ = new Select();
            var case_ = select_.Recv(done);
            switch (select_.Poll()) {
                case 0: {
                    var n = case_.Value;
                    fmt.Println(SliceOf(new Any[] { ToAny<nint>(n) }));
                    break;
                }
                default: {
                    fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("late"u8)) }));
                    break;
                }
            }
        }
    }
}
