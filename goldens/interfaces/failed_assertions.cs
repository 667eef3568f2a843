using errors = Go.errors_;
using fmt = Go.fmt_;
using fs = Go.io_fs_;

namespace Go;

/// <summary>A failed assertion says what it found and what it wanted.</summary>
public static partial class main_ {
    [Interface("reader")]
    public partial struct reader {
        readonly object owner_;
        readonly nint bits_;
        readonly nint itab_;
        public readonly Any v => new Any(owner_, bits_, itab_);

        public reader(Any v) => (owner_, bits_, itab_) = (v.Owner, v.Bits, v.Table);

        public unsafe void Read() => ((delegate*<RawPtr, void>)Any.Method(itab_, 0))(new RawPtr(owner_, bits_));
    }

    public static void @try(Action f) {
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            fmt.Println(SliceOf(new Any[] { Recover(panic_) }));
        }
        var defer_ = new Defer();
        try { f(); } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }

    public static void main() {
        Any empty = default;
        var err = errors.New(S("e"u8));
        @try(() => {
            empty.Assert<nint, Any>();
        });
        @try(() => {
            empty.Assert<reader, Any>();
        });
        @try(() => {
            ToAny<Str>(S("s"u8)).Assert<nint, Any>();
        });
        @try(() => {
            ToAny<double>(1.5).Assert<reader, Any>();
        });
        @try(() => {
            err.v.Assert<Ptr<fs.PathError>, Error>();
        });
    }
}
