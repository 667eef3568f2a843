using fmt = Go.fmt_;
using runtime = Go.runtime_;

namespace Go;

/// <summary>Each kind of bad index or bound has its own message.</summary>
public static partial class main_ {
    public static void @try(Action f) {
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            fmt.Println(SliceOf(new Any[] { Recover(panic_).Assert<runtime.Error, Any>().v }));
        }
        var defer_ = new Defer();
        try { f(); } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }

    public static void main() {
        var s = MakeSlice<nint>(2, 4);
        var text = S("abc"u8);
        Array3<nint> array = default;
        nint minus = -1;
        nint one = 1;
        nint five = 5;
        @try(() => {
            _ = s[five];
        });
        @try(() => {
            s[minus] = 0;
        });
        @try(() => {
            _ = text[five];
        });
        @try(() => {
            array.At(five)++;
        });
        @try(() => {
            s.Sub(0, five);
        });
        @try(() => {
            s.Sub(3, one);
        });
        @try(() => {
            text.Sub(0, five);
        });
        @try(() => {
            s.Sub(0, 1, five);
        });
        @try(() => {
            MakeSlice<nint>(minus);
        });
        @try(() => {
            MakeSlice<nint>(five, one);
        });
    }
}
