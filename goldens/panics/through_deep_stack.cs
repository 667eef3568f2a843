using fmt = Go.fmt_;

namespace Go;

/// <summary>A panic unwinds many frames, each with a deferred call.</summary>
public static partial class main_ {
    public static nint unwound;

    public static void descend(nint n) {
        [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            unwound++;
        }
        var defer_ = new Defer();
        try {
            if (n == 0) {
                throw Panic(ToAny<Struct_depth_2fec0da3_<Str>>(new Struct_depth_2fec0da3_<Str> { depth = S("bottom"u8) }));
            }
            descend(n - 1);
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.Begin(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }

    public static void main() {
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            fmt.Println(SliceOf(new Any[] { Recover(panic_), ToAny<nint>(unwound) }));
        }
        var defer_ = new Defer();
        try { descend(2000); } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }
}
