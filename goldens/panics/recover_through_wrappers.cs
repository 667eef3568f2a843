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
        var defers_ = new Defers();
        try {
            {
                var t_ = reflect.Value.Interface(reflect.Value.Method(reflect.ValueOf(ToAny<catcher>(default)), 0)).Assert<Action, Any>();
                defers_.Add(() => {
                    t_();
                }, t_);
            }
            throw Panic(ToAny<nint>(1));
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
    }

    public static void throughMakeFunc() {
        var defers_ = new Defers();
        try {
            Func<Slice<reflect.Value>, Slice<reflect.Value>> body = [Recovers] (blank_) => {
                var panic_ = Claim();
                Println([ToAny<Str>(S("made"u8)), ToAny<nint>(Recover(panic_).Assert<nint, Any>())]);
                return default;
            };
            {
                var t_ = reflect.Value.Interface(reflect.MakeFunc(reflect.TypeFor<Action>(), body)).Assert<Action, Any>();
                defers_.Add(() => {
                    t_();
                }, t_);
            }
            throw Panic(ToAny<nint>(2));
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
    }

    public static void deferredRecover() {
        var defers_ = new Defers();
        try {
            defers_.AddRecovering([Recovers] () => {
                var panic_ = Claim();
                Println([ToAny<Str>(S("outer"u8)), ToAny<nint>(Recover(panic_).Assert<nint, Any>())]);
            });
            defers_.AddRecovering([Recovers] () => {
                var panic2_ = Claim();
                var defers2_ = new Defers();
                try {
                    defers2_.AddRecovering([Recovers] () => {
                        var panic3_ = Claim();
                        Println([ToAny<Str>(S("inner"u8)), ToAny<nint>(Recover(panic3_).Assert<nint, Any>())]);
                    });
                    defers2_.AddRecover(() => {
                        Recover(panic2_);
                    });
                    throw Panic(ToAny<nint>(4));
                } catch (Exception e2_) {
                    defers2_.Catch(e2_);
                }
                done2_: ;
                defers2_.Run();
            });
            throw Panic(ToAny<nint>(3));
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
    }

    public static void main() {
        throughMethod();
        throughMakeFunc();
        deferredRecover();
    }
}
