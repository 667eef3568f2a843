namespace Go;

/// <summary>A panic in any goroutine ends the program, and no other can recover it.</summary>
public static partial class main_ {
    public static void main() {
        var defers_ = new Defers();
        try {
            defers_.AddRecovering([Recovers] () => {
                var panic_ = Claim();
                Recover(panic_);
                Println([ToAny<Str>(S("never runs"u8))]);
            });
            Spawn(() => {
                var defers2_ = new Defers();
                try {
                    defers2_.Add(() => {
                        Println([ToAny<Str>(S("goroutine's defer"u8))]);
                    });
                    throw Panic(ToAny<Str>(S("in goroutine"u8)));
                } catch (Exception e2_) {
                    defers2_.Catch(e2_);
                }
                done2_: ;
                defers2_.Run();
            });
            {
                var select_ = new Select();
                switch (select_.Wait()) {
                }
            }
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
    }
}
