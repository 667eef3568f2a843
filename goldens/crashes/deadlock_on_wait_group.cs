using fmt = Go.fmt_;
using sync = Go.sync_;
using time = Go.time_;

namespace Go;

/// <summary>Waiting on a lock or a group counts towards a deadlock, and sleeping does not.</summary>
public static partial class main_ {
    public static void main() {
        var group = new Box<sync.WaitGroup>();
        sync.WaitGroup.Add(group.Ptr, 2);
        Spawn(() => {
            time.Sleep(new time.Duration(10000000));
            fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("one done"u8)) }));
            sync.WaitGroup.Done(group.Ptr);
        });
        sync.WaitGroup.Wait(group.Ptr);
    }
}
