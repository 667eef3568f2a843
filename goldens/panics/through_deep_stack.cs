using fmt = Go.fmt_;

namespace Go;

/// <summary>A panic unwinds many frames, each with a deferred call.</summary>
public static partial class main_ {
    public static nint unwound;

    public static void descend(nint n) {
        var defers_ = new Defers();
        try {
            defers_.Add(() => {
                unwound++;
            });
            if (n == 0) {
                throw Panic(ToAny<Struct_depth_2fec0da3_<Str>>(new Struct_depth_2fec0da3_<Str> { depth = S("bottom"u8) }));
            }
            descend(n - 1);
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
    }

    public static void main() {
        var defers_ = new Defers();
        try {
            defers_.AddRecovering([Recovers] () => {
                var panic_ = Claim();
                fmt.Println(SliceOf(new Any[] { Recover(panic_), ToAny<nint>(unwound) }));
            });
            descend(2000);
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
    }
}
