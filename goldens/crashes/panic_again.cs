using fmt = Go.fmt_;

namespace Go;

/// <summary>Panicking again with the recovered value is reported once.</summary>
public static partial class main_ {
    public static void main() {
        var defers_ = new Defers();
        try {
            defers_.AddRecovering([Recovers] () => {
                var panic_ = Claim();
                throw Panic(Recover(panic_));
            });
            throw Panic(fmt.Errorf(S("code %d"u8), SliceOf(new Any[] { ToAny<nint>(7) })).v);
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
    }
}
