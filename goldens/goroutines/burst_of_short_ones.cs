using atomic = Go.sync_atomic_;
using sync = Go.sync_;

namespace Go;

public static partial class main_ {
    public static void main() {
        var group = new Box<sync.WaitGroup>();
        var sum = new Box<atomic.Int64>();
        for (nint i_ = 0; i_ < 200000; i_++) {
            var i = i_;
            sync.WaitGroup.Go(group.Ptr, () => {
                atomic.Int64.Add(sum.Ptr, (long)i);
            });
        }
        sync.WaitGroup.Wait(group.Ptr);
        Println([ToAny<long>(atomic.Int64.Load(sum.Ptr))]);
    }
}
