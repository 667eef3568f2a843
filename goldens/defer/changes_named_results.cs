namespace Go;

/// <summary>A deferred closure sees and changes named results only.</summary>
public static partial class main_ {
    public static nint named() {
        nint n = default;
        [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            n *= 2;
        }
        var defer_ = new Defer();
        try {
            n = 21;
            goto done_;
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.Begin(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
        return n;
    }

    public static nint unnamed() {
        nint blank_ = default;
        nint n = 21;
        [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            n *= 2;
        }
        var defer_ = new Defer();
        try {
            blank_ = n;
            goto done_;
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.Begin(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
        return blank_;
    }

    public static (nint, Str) rescued() {
        nint n = default;
        Str message = default;
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            message = Recover(panic_).Assert<Str, Any>();
        }
        var defer_ = new Defer();
        try {
            n = 7;
            throw Panic(ToAny<Str>(S("rescued"u8)));
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
        return (n, message);
    }

    public static nint zeroed() {
        nint blank_ = default;
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            Recover(panic_);
        }
        var defer_ = new Defer();
        try {
            throw Panic(ToAny<nint>(1));
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
        return blank_;
    }

    public static void main() {
        Println([ToAny<nint>(named()), ToAny<nint>(unnamed()), ToAny<nint>(zeroed())]);
        var t_ = rescued();
        Println([ToAny<nint>(t_.Item1), ToAny<Str>(t_.Item2)]);
    }
}
