namespace Go;

/// <summary>An uncaught panic runs the deferred calls, prints its value and exits with 2.</summary>
public static partial class main_ {
    public static void main() {
        var defers_ = new Defers();
        try {
            defers_.Add(() => {
                Println([ToAny<Str>(S("deferred"u8))]);
            });
            throw Panic(ToAny<Str>(S("something broke"u8)));
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
    }
}
