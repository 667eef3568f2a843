using fmt = Go.fmt_;

namespace Go;

/// <summary>A mutex excludes, and Once runs once.</summary>
public static partial class main_ {
    public static void main() {
        var state = new Box<Struct_RWMutex_count_setups_21446add_<sync_.RWMutex, nint, nint>>();
        var once = new Box<sync_.Once>();
        var group = new Box<sync_.WaitGroup>();
        for (nint i_ = 0; i_ < 8; i_++) {
            sync_.WaitGroup.Go(group.Ptr, () => {
                sync_.Once.Do(once.Ptr, () => {
                    state.V.setups++;
                });
                for (nint i2_ = 0; i2_ < 1000; i2_++) {
                    sync_.RWMutex.Lock(state.Ptr.At(ref state.V.RWMutex));
                    state.V.count++;
                    sync_.RWMutex.Unlock(state.Ptr.At(ref state.V.RWMutex));
                }
            });
        }
        sync_.WaitGroup.Wait(group.Ptr);
        sync_.RWMutex.RLock(state.Ptr.At(ref state.V.RWMutex));
        var t_ = sync_.RWMutex.TryLock(state.Ptr.At(ref state.V.RWMutex));
        var t2_ = sync_.RWMutex.TryRLock(state.Ptr.At(ref state.V.RWMutex));
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(state.V.count), ToAny<nint>(state.V.setups), ToAny<bool>(t_), ToAny<bool>(t2_) }));
    }
}
