namespace Go;

/// <summary>Slicing past an array's end speaks of its length.</summary>
public static partial class main_ {
    public static void @try(Action f) {
        var defers_ = new Defers();
        try {
            defers_.AddRecovering([Recovers] () => {
                var panic_ = Claim();
                Println([ToAny<Str>(Recover(panic_).Assert<Error, Any>().Error())]);
            });
            f();
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
    }

    public static void main() {
        var a = new Box<Array3<nint>>();
        nint n = 4;
        @try(() => {
            Elements<nint>(a.Ptr.Raw, 3).SubOfArray(0, n);
        });
        @try(() => {
            Elements<nint>(a.Ptr.Raw, 3).SubOfArray(0, 1, n);
        });
        @try(() => {
            Elements<nint>(a.Ptr.Raw, 3).Sub(0, n);
        });
    }
}
