namespace Go;

/// <summary>An uncaught panic runs the deferred calls, prints its value and exits with 2.</summary>
public static partial class main_ {
    public static void main() {
        [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() => Println([ToAny<Str>(S("deferred"u8))]);
        var defer_ = new Defer();
        try {
            throw Panic(ToAny<Str>(S("something broke"u8)));
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.Begin(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }
}
