namespace Go;

/// <summary>Deferred calls run last first, with the arguments that they had at the defer.</summary>
public static partial class main_ {
    [Named("name")]
    public partial struct name {
        public Str v;

        public name(Str v) => this.v = v;

        public static void show(name n) {
            Println([ToAny<name>(n)]);
        }
    }

    public static void main() {
        var defers_ = new Defers();
        try {
            nint x = 1;
            var n = new name(S("early"u8));
            {
                var t_ = x;
                defers_.Add(() => {
                    Println([ToAny<Str>(S("argument"u8)), ToAny<nint>(t_)]);
                });
            }
            defers_.Add(() => {
                Println([ToAny<Str>(S("closure"u8)), ToAny<nint>(x)]);
            });
            {
                var t2_ = n;
                defers_.Add(() => {
                    name.show(t2_);
                });
            }
            for (nint i = 0; i < 3; i++) {
                {
                    var t3_ = i;
                    defers_.Add(() => {
                        Println([ToAny<Str>(S("loop"u8)), ToAny<nint>(t3_)]);
                    });
                }
            }
            if (x > 1) {
                defers_.Add(() => {
                    Println([ToAny<Str>(S("never"u8))]);
                });
            }
            x = 2;
            n = new name(S("late"u8));
            name.show(n);
        } catch (Exception e_) { defers_.Catch(e_); }
        done_: ;
        defers_.Run();
    }
}
