using fmt = Go.fmt_;

namespace Go;

/// <summary>Broadcast wakes every waiter.</summary>
public static partial class main_ {
    public static void main() {
        var cond = sync_.NewCond(ToIface<Ptr<sync_.Mutex>, sync_.Locker>(New<sync_.Mutex>()));
        nint turn = 0;
        var group = new Box<sync_.WaitGroup>();
        {
            nint id_ = default;
            {
                nint id = 3;
                id_ = id;
            }
            var started_ = false;
            while (true) {
                var id = id_;
                if (started_) {
                    id--;
                }
                started_ = true;
                if (!(id >= 0)) {
                    break;
                }
                sync_.WaitGroup.Go(group.Ptr, () => {
                    cond.V.L.Lock();
                    var t_ = cond.V.L;
                    t_.v.RequireValue();
                    [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() => t_.Unlock();
                    var defer_ = new Defer();
                    try {
                        while (turn != id) {
                            sync_.Cond.Wait(cond);
                        }
                        fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("turn"u8)), ToAny<nint>(id) }));
                        turn++;
                        sync_.Cond.Broadcast(cond);
                    } catch (Exception e_) { defer_.Catch(e_); }
                    done_: ;
                    try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
                    defer_.End();
                });
                id_ = id;
            }
        }
        sync_.WaitGroup.Wait(group.Ptr);
    }
}
