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
            var t2_ = new guard { name = S("direct"u8) };
            [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() => guard.rescue(t2_);
            var defer_ = new Defer();
            try {
                throw Panic(ToAny<nint>(1));
            } catch (Exception e_) { defer_.Catch(e_); }
            done_: ;
            try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
            defer_.End();
        }))();
        ((Action)(() => {
            var t3_ = i;
            t3_.v.RequireValue();
            [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred2_() => t3_.rescue();
            var defer2_ = new Defer();
            try {
                throw Panic(ToAny<nint>(2));
            } catch (Exception e3_) { defer2_.Catch(e3_); }
            done2_: ;
            try { defer2_.BeginRecovering(); deferred2_(); } catch (Exception e4_) { defer2_.Catch(e4_); }
            defer2_.End();
        }))();
        ((Action)(() => {
            var t4_ = bound;
            [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred3_() => t4_();
            var defer3_ = new Defer();
            try {
                throw Panic(ToAny<nint>(3));
            } catch (Exception e5_) { defer3_.Catch(e5_); }
            done3_: ;
            try { defer3_.Begin(t4_); deferred3_(); } catch (Exception e6_) { defer3_.Catch(e6_); }
            defer3_.End();
        }))();
    }
}
