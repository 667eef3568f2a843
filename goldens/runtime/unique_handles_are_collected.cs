using runtime = Go.runtime_;
using time = Go.time_;
using unique = Go.unique_;

namespace Go;

/// <summary>A canonical value is dropped once no handle refers to it.</summary>
public static partial class main_ {
    [Struct("payload")]
    public partial struct payload {
        public Array8<nint> n;
    }

    //go:noinline
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void intern(SendChan<bool> dropped) {
        var p = New<payload>();
        runtime.AddCleanup<payload, SendChan<bool>>(p, (c) => {
            c.v.Send(true);
        }, dropped);
        Println([ToAny<bool>(Equal<unique.Handle<Ptr<payload>>>(unique.Make<Ptr<payload>>(p), unique.Make<Ptr<payload>>(p)))]);
    }

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public static void main() {
        var dropped = new Chan<bool>(1);
        intern(new SendChan<bool>(dropped));
        for (nint i = 0; i < 100 && dropped.Len() == 0; i++) {
            runtime.GC();
            time.Sleep(new time.Duration(time.Millisecond));
        }
        Println([ToAny<nint>(dropped.Len())]);
    }
}
