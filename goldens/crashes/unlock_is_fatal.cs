using fmt = Go.fmt_;

namespace Go;

/// <summary>Unlocking an unlocked mutex cannot be recovered.</summary>
public static partial class main_ {
    public static void main() {
        var defers_ = new Defers();
        try {
            defers_.AddRecovering([Recovers] () => {
                var panic_ = Claim();
                fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("never runs"u8)), Recover(panic_) }));
            });
            var m = new Box<sync_.Mutex>();
            sync_.Mutex.Unlock(m.Ptr);
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
    }
}
