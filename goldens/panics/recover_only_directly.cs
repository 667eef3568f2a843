namespace Go;

/// <summary>recover works only when a deferred function calls it itself.</summary>
public static partial class main_ {
    [Recovers]
    public static bool helper() {
        var panic_ = Claim();
        return !Recover(panic_).IsNil;
    }

    public static void @try(Str name, Action f) {
        var defers_ = new Defers();
        try {
            defers_.AddRecovering([Recovers] () => {
                var panic_ = Claim();
                Println([ToAny<Str>(name), ToAny<Str>(S("escaped:"u8)), ToAny<bool>(!Recover(panic_).IsNil)]);
            });
            f();
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
    }

    public static void main() {
        Println([ToAny<bool>(helper())]);
        @try(S("direct"u8), () => {
            var defers_ = new Defers();
            try {
                defers_.AddRecovering(() => {
                    helper();
                });
                throw Panic(ToAny<nint>(1));
            } catch (Exception e_) {
                defers_.Catch(e_);
            }
            done_: ;
            defers_.Run();
        });
        @try(S("indirect"u8), () => {
            var defers2_ = new Defers();
            try {
                defers2_.Add(() => {
                    helper();
                });
                throw Panic(ToAny<nint>(1));
            } catch (Exception e2_) {
                defers2_.Catch(e2_);
            }
            done2_: ;
            defers2_.Run();
        });
        @try(S("defer recover"u8), [Recovers] () => {
            var panic_ = Claim();
            var defers3_ = new Defers();
            try {
                defers3_.AddRecover(() => {
                    Recover(panic_);
                });
                throw Panic(ToAny<nint>(1));
            } catch (Exception e3_) {
                defers3_.Catch(e3_);
            }
            done3_: ;
            defers3_.Run();
        });
    }
}
