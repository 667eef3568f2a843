namespace Go;

/// <summary>A program whose goroutines are all blocked is ended.</summary>
public static partial class main_ {
    public static void main() {
        var defers_ = new Defers();
        try {
            var a = new Chan<nint>(0);
            var b = new Chan<nint>(0);
            Spawn(async () => {
                var t_ = await a.RecvAsync();
                await b.SendAsync(t_);
            });
            defers_.Add(() => {
                Println([ToAny<Str>(S("never runs"u8))]);
            });
            Println([ToAny<Str>(S("waiting"u8))]);
            b.Recv();
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
    }
}
