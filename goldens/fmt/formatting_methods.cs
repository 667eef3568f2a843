using fmt = Go.fmt_;

namespace Go;

/// <summary>fmt calls String and Error, and survives their panics.</summary>
public static partial class main_ {
    [Named("color")]
    public partial struct color {
        public nint v;

        public color(nint v) => this.v = v;

        public static Str String(color c) {
            return ArrayOf<Array2<Str>, Str>([S("red"u8), S("green"u8)]).At(c.v);
        }
    }

    [Struct("failure")]
    public partial struct failure {
        public Str text;

        public static Str Error(Ptr<failure> f) {
            return f.V.text;
        }
    }

    public static void main() {
        fmt.Println(SliceOf(new Any[] {
            ToAny<color>(new color(1)),
            ToAny<Slice<color>>(SliceOf(new color[] { new color(0), new color(1) })),
            ToAny<Struct_Shown_hidden_10cec086_<color, color>>(default),
            ToAny<Ptr<failure>>(New(new failure { text = S("failed"u8) })),
        }));
        fmt.Println(SliceOf(new Any[] { ToAny<color>(new color(5)), ToAny<Ptr<failure>>(default) }));
    }
}
