namespace Go;

/// <summary>A crash lists every panic under way, and marks the recovered ones.</summary>
public static partial class main_ {
    public static void main() {
        var defers_ = new Defers();
        try {
            defers_.Add(() => {
                throw Panic(ToAny<Str>(S("third"u8)));
            });
            defers_.AddRecovering([Recovers] () => {
                var panic_ = Claim();
                Recover(panic_);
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
