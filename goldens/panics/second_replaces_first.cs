namespace Go;

/// <summary>A panic in a deferred call replaces the one under way.</summary>
public static partial class main_ {
    public static void main() {
        var defers_ = new Defers();
        try {
            defers_.AddRecovering([Recovers] () => {
                var panic_ = Claim();
                Println([ToAny<Str>(Recover(panic_).Assert<Str, Any>()), ToAny<bool>(Recover(panic_).IsNil)]);
            });
            defers_.Add(() => {
                Println([ToAny<Str>(S("still runs"u8))]);
            });
            defers_.Add(() => {
                throw Panic(ToAny<Str>(S("second"u8)));
            });
            throw Panic(ToAny<Str>(S("first"u8)));
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
    }
}
