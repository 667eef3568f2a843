using fmt = Go.fmt_;

namespace Go;

/// <summary>A deferred method recovers, through an interface, a method value or an embedding.</summary>
public static partial class main_ {
    [Struct("guard")]
    public partial struct guard {
        public Str name;

        [Recovers]
        public static void rescue(guard g) {
            var panic_ = Claim();
            fmt.Println(SliceOf(new Any[] { ToAny<Str>(g.name), Recover(panic_) }));
        }
    }

    [Struct("outer")]
    public partial struct outer {
        [Field("guard", Embedded = true)]
        public main_.guard guard;
    }

    public static void main() {
        var i = ToIface<Ptr<outer>, Interface_rescue_1d07eef5_>(New(new outer { guard = new guard { name = S("interface"u8) } }));
        var t_ = new guard { name = S("value"u8) };
        Action bound = [Recovers] () => {
            guard.rescue(t_);
        };
        ((Action)(() => {
            var defers_ = new Defers();
            try {
                {
                    var t2_ = new guard { name = S("direct"u8) };
                    defers_.AddRecovering(() => {
                        guard.rescue(t2_);
                    });
                }
                throw Panic(ToAny<nint>(1));
            } catch (Exception e_) {
                defers_.Catch(e_);
            }
            done_: ;
            defers_.Run();
        }))();
        ((Action)(() => {
            var defers2_ = new Defers();
            try {
                {
                    var t3_ = i;
                    t3_.v.Method(0);
                    defers2_.AddRecovering(() => {
                        t3_.rescue();
                    });
                }
                throw Panic(ToAny<nint>(2));
            } catch (Exception e2_) {
                defers2_.Catch(e2_);
            }
            done2_: ;
            defers2_.Run();
        }))();
        ((Action)(() => {
            var defers3_ = new Defers();
            try {
                {
                    var t4_ = bound;
                    defers3_.Add(() => {
                        t4_();
                    }, t4_);
                }
                throw Panic(ToAny<nint>(3));
            } catch (Exception e3_) {
                defers3_.Catch(e3_);
            }
            done3_: ;
            defers3_.Run();
        }))();
    }
}
