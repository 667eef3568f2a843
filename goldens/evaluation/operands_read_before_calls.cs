using fmt = Go.fmt_;

namespace Go;

/// <summary>gc reads most variables after a statement's calls, but not those in a slice's bound, a map literal or a string's copy.</summary>
public static partial class main_ {
    [Struct("lexer")]
    public partial struct lexer {
        public Str source;
        public nint offset;

        public static nint skip(Ptr<lexer> l) {
            l.V.offset += 2;
            return l.V.offset;
        }

        public static nint restart(Ptr<lexer> l) {
            l.V.source = S("other text"u8);
            return lexer.skip(l);
        }
    }

    public static void main() {
        var l = New(new lexer { source = S("abcdefghijklmnopqrstuvwxyz"u8), offset = 1 });
        var t_ = l.V.offset - 1;
        var t2_ = lexer.skip(l);
        var t3_ = l.V.source.Sub(t_, t2_);
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(t3_) }));
        var letters = ToBytes(l.V.source);
        var t4_ = l.V.offset;
        var t5_ = l.V.offset + 1;
        var t6_ = lexer.skip(l);
        var t7_ = letters.Sub(t4_, t5_, t6_);
        fmt.Printf(S("%s\n"u8), SliceOf(new Any[] { ToAny<Slice<byte>>(t7_) }));

        nint start = 0;
        Func<nint> advance = () => {
            start++;
            return 4;
        };
        var t8_ = advance();
        var t9_ = l.V.source.Sub(start, t8_);
        var t10_ = start + 0;
        var t11_ = advance();
        var t12_ = l.V.source.Sub(t10_, t11_);
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(t9_), ToAny<Str>(t12_) }));

        var t13_ = l.V.offset;
        var t14_ = lexer.skip(l);
        var t15_ = new Map<Str, nint>(3) { [S("before"u8)] = t13_, [S("call"u8)] = t14_, [S("after"u8)] = l.V.offset };
        fmt.Println(SliceOf(new Any[] { ToAny<Map<Str, nint>>(t15_) }));
        var t16_ = lexer.skip(l);
        var t17_ = new Map<nint, nint>(1) { [l.V.offset] = t16_ };
        var t18_ = new Map<nint, nint>(1) { [0] = l.V.offset };
        var t19_ = lexer.skip(l);
        fmt.Println(SliceOf(new Any[] { ToAny<Map<nint, nint>>(t17_), ToAny<Map<nint, nint>>(t18_), ToAny<nint>(t19_) }));
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(first(ToRunes(l.V.source), lexer.restart(l)).Len), ToAny<Str>(l.V.source.Sub(l.V.offset - 13)) }));
    }

    public static Slice<int> first(Slice<int> runes, nint blank_) {
        return runes;
    }
}
