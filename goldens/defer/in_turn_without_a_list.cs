using fmt = Go.fmt_;

namespace Go;

/// <summary>Deferred calls that are statements of the function's own body, with returns and panics between them.</summary>
public static partial class main_ {
    public static void note(Str text) {
        fmt.Print(SliceOf(new Any[] { ToAny<Str>(text), ToAny<Str>(S(" "u8)) }));
    }

    [Recovers]
    public static void rescue(Ptr<Str> result) {
        var panic_ = Claim();
        {
            var cause = Recover(panic_);
            if (!cause.IsNil) {
                var t_ = fmt.Sprint(SliceOf(new Any[] { ToAny<Str>(S("recovered "u8)), cause }));
                result.V = t_;
            }
        }
    }

    public static Str steps(nint stop) {
        var result = new Box<Str>();
        if (stop == 0) {
            result.V = S("before any"u8);
            return result.V;
        }
        var t_ = result.Ptr;
        [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() => rescue(t_);
        var defer_ = new Defer();
        try {
            if (stop == 1) {
                throw Panic(ToAny<Str>(S("after one"u8)));
            }
            var word = S("early"u8);
            var t2_ = word;
            [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred2_() => note(t2_);
            var defer2_ = new Defer();
            try {
                word = S("late"u8);
                if (stop == 2) {
                    result.V = S("after two"u8);
                    goto done2_;
                }
                [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred3_() {
                    note(word);
                    if (stop >= 4) {
                        throw Panic(ToAny<Str>(S("in the last"u8)));
                    }
                }
                var defer3_ = new Defer();
                try {
                    if (stop == 5) {
                        throw Panic(ToAny<Str>(S("replaced"u8)));
                    }
                    result.V = S("at the end"u8);
                    goto done3_;
                } catch (Exception e3_) { defer3_.Catch(e3_); }
                done3_: ;
                try { defer3_.Begin(); deferred3_(); } catch (Exception e4_) { defer3_.Catch(e4_); }
                defer3_.End();
            } catch (Exception e2_) { defer2_.Catch(e2_); }
            done2_: ;
            try { defer2_.Begin(); deferred2_(); } catch (Exception e5_) { defer2_.Catch(e5_); }
            defer2_.End();
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e6_) { defer_.Catch(e6_); }
        defer_.End();
        return result.V;
    }

    /// <summary>A call that returns as usual, while another panic is passing, has nothing to recover.</summary>
    public static void during() {
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            fmt.Println(SliceOf(new Any[] { Recover(panic_) }));
        }
        var defer_ = new Defer();
        try {
            [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred2_() {
                fmt.Println(SliceOf(new Any[] { ToAny<Str>(steps(3)) }));
            }
            var defer2_ = new Defer();
            try {
                throw Panic(ToAny<Str>(S("outer"u8)));
            } catch (Exception e2_) { defer2_.Catch(e2_); }
            done2_: ;
            try { defer2_.Begin(); deferred2_(); } catch (Exception e3_) { defer2_.Catch(e3_); }
            defer2_.End();
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e4_) { defer_.Catch(e4_); }
        defer_.End();
    }

    public static void main() {
        for (nint stop = 0; stop < 6; stop++) {
            fmt.Println(SliceOf(new Any[] { ToAny<Str>(steps(stop)) }));
        }
        during();
    }
}
