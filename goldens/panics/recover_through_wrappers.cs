using reflect = Go.reflect_;

namespace Go;

/// <summary>recover works through reflect's wrappers, and a deferred recover does nothing while its own function panics.</summary>
public static partial class main_ {
    [Struct("catcher")]
    public partial struct catcher {
        [Recovers]
        public static void Catch(catcher blank_) {
            var panic_ = Claim();
            Println([ToAny<Str>(S("method"u8)), ToAny<nint>(Recover(panic_).Assert<nint, Any>())]);
        }
    }

    public static void throughMethod() {
        var t_ = reflect.Value.Interface(reflect.Value.Method(reflect.ValueOf(ToAny<catcher>(default)), 0)).Assert<Action, Any>();
        [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() => t_();
        var defer_ = new Defer();
        try {
            throw Panic(ToAny<nint>(1));
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.Begin(t_); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }

    public static void throughMakeFunc() {
        Func<Slice<reflect.Value>, Slice<reflect.Value>> body = [Recovers] (blank_) => {
            var panic_ = Claim();
            Println([ToAny<Str>(S("made"u8)), ToAny<nint>(Recover(panic_).Assert<nint, Any>())]);
            return default;
        };
        var t_ = reflect.Value.Interface(reflect.MakeFunc(reflect.TypeFor<Action>(), body)).Assert<Action, Any>();
        [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() => t_();
        var defer_ = new Defer();
        try {
            throw Panic(ToAny<nint>(2));
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.Begin(t_); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }

    public static void deferredRecover() {
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            Println([ToAny<Str>(S("outer"u8)), ToAny<nint>(Recover(panic_).Assert<nint, Any>())]);
        }
        var defer_ = new Defer();
        try {
            [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred2_() {
                var panic2_ = Claim();
                var defers_ = new Defers();
                try {
                    defers_.AddRecovering([Recovers] () => {
                        var panic3_ = Claim();
                        Println([ToAny<Str>(S("inner"u8)), ToAny<nint>(Recover(panic3_).Assert<nint, Any>())]);
                    });
                    defers_.AddRecover(() => {
                        Recover(panic2_);
                    });
                    throw Panic(ToAny<nint>(4));
                } catch (Exception e2_) { defers_.Catch(e2_); }
                done2_: ;
                defers_.Run();
            }
            var defer2_ = new Defer();
            try {
                throw Panic(ToAny<nint>(3));
            } catch (Exception e3_) { defer2_.Catch(e3_); }
            done3_: ;
            try { defer2_.BeginRecovering(); deferred2_(); } catch (Exception e4_) { defer2_.Catch(e4_); }
            defer2_.End();
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e5_) { defer_.Catch(e5_); }
        defer_.End();
    }

    public static void main() {
        throughMethod();
        throughMakeFunc();
        deferredRecover();
    }
}
