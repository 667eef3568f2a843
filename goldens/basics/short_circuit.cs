namespace Go;

/// <summary>The right operand of &amp;&amp; and || runs only when it is needed.</summary>
public static partial class main_ {
    public static bool @is(Str name, bool v) {
        Print([ToAny<Str>(name), ToAny<Str>(S(" "u8))]);
        return v;
    }

    public static (Str, bool) pair() {
        Print([ToAny<Str>(S("pair "u8))]);
        return (S("p"u8), true);
    }

    public static void main() {
        Println([ToAny<bool>(@is(S("a"u8), false) && @is(S("b"u8), true))]);
        Println([ToAny<bool>(@is(S("a"u8), true) || @is(S("b"u8), true))]);
        Println([ToAny<bool>(@is(S("a"u8), false) || @is(S("b"u8), true) && !@is(S("c"u8), false))]);
        var t2_ = @is(S("a"u8), false);
        if (t2_) {
            var t_ = pair();
            t2_ = @is(t_.Item1, t_.Item2);
        }
        var t3_ = t2_;
        Println([ToAny<bool>(t3_)]);
        var t5_ = @is(S("a"u8), true);
        if (t5_) {
            var t4_ = pair();
            t5_ = @is(t4_.Item1, t4_.Item2);
        }
        var t6_ = t5_;
        Println([ToAny<bool>(t6_)]);
    }
}
