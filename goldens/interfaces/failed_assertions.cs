using errors = Go.errors_;
using fmt = Go.fmt_;
using fs = Go.io_fs_;

namespace Go;

/// <summary>A failed assertion says what it found and what it wanted.</summary>
public static partial class main_ {
    [Interface("reader")]
    public partial struct reader {
        public Any v;

        public reader(Any v) => this.v = v;

        public unsafe void Read() => ((delegate*<RawPtr, void>)v.Method(0))(v.Data);
    }

    public static void @try(Action f) {
        var defers_ = new Defers();
        try {
            defers_.AddRecovering([Recovers] () => {
                var panic_ = Claim();
                fmt.Println(SliceOf(new Any[] { Recover(panic_) }));
            });
            f();
        } catch (Exception e_) {
            defers_.Catch(e_);
        }
        done_: ;
        defers_.Run();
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
