namespace Go;

/// <summary>A program whose goroutines are all blocked is ended.</summary>
public static partial class main_ {
    public static void main() {
        var a = new Chan<nint>(0);
        var b = new Chan<nint>(0);
        Spawn(async () => {
            var t_ = await a.RecvAsync();
            await b.SendAsync(t_);
        });
        [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() => Println([ToAny<Str>(S("never runs"u8))]);
        var defer_ = new Defer();
        try {
            Println([ToAny<Str>(S("waiting"u8))]);
            b.Recv();
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.Begin(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }
}
