namespace Go;

/// <summary>A deferred closure sees and changes named results only.</summary>
public static partial class main_ {
    public static nint named() {
        nint n = default;
        var defers_ = new Defers();
        try {
            defers_.Add(() => {
                n *= 2;
            });
            n = 21;
            goto done_;
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
        return n;
    }

    public static nint unnamed() {
        nint blank_ = default;
        var defers_ = new Defers();
        try {
            nint n = 21;
            defers_.Add(() => {
                n *= 2;
            });
            blank_ = n;
            goto done_;
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
        return blank_;
    }

    public static (nint, Str) rescued() {
        nint n = default;
        Str message = default;
        var defers_ = new Defers();
        try {
            defers_.AddRecovering([Recovers] () => {
                var panic_ = Claim();
                message = Recover(panic_).Assert<Str, Any>();
            });
            n = 7;
            throw Panic(ToAny<Str>(S("rescued"u8)));
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
        return (n, message);
    }

    public static nint zeroed() {
        nint blank_ = default;
        var defers_ = new Defers();
        try {
            defers_.AddRecovering([Recovers] () => {
                var panic_ = Claim();
                Recover(panic_);
            });
            throw Panic(ToAny<nint>(1));
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
        return blank_;
    }

    public static void main() {
        Println([ToAny<nint>(named()), ToAny<nint>(unnamed()), ToAny<nint>(zeroed())]);
        var t_ = rescued();
        Println([ToAny<nint>(t_.Item1), ToAny<Str>(t_.Item2)]);
    }
}
