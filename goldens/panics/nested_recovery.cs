namespace Go;

/// <summary>A panic that is recovered inside a deferred call leaves the outer one under way.</summary>
public static partial class main_ {
    public static void inner() {
        var defers_ = new Defers();
        try {
            defers_.AddRecovering([Recovers] () => {
                var panic_ = Claim();
                Println([ToAny<Str>(S("inner got"u8)), ToAny<Str>(Recover(panic_).Assert<Str, Any>())]);
            });
            throw Panic(ToAny<Str>(S("b"u8)));
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
    }

    public static void quiet() {
        var defers_ = new Defers();
        try {
            defers_.AddRecovering([Recovers] () => {
                var panic_ = Claim();
                Println([ToAny<Str>(S("quiet got nothing:"u8)), ToAny<bool>(Recover(panic_).IsNil)]);
            });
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
                Println([ToAny<Str>(S("outer got"u8)), ToAny<Str>(Recover(panic_).Assert<Str, Any>())]);
            });
            defers_.Add(() => {
                inner();
                quiet();
            });
            throw Panic(ToAny<Str>(S("a"u8)));
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
    }
}
