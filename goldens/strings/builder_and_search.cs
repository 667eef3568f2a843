using fmt = Go.fmt_;
using strconv = Go.strconv_;
using strings = Go.strings_;
using utf8 = Go.unicode_utf8_;

namespace Go;

/// <summary>The strings and strconv packages work on bytes and runes.</summary>
public static partial class main_ {
    public static void main() {
        var b = new Box<strings.Builder>();
        {
            var t_ = strings.Fields(S(" größe  of\tthings "u8));
            for (nint i = 0; i < t_.Len; i++) {
                var word = t_.Unchecked(i);
                strings.Builder.WriteString(b.Ptr, strconv.Itoa(i) + strings.ToUpper(word));
                strings.Builder.WriteRune(b.Ptr, 183);
            }
        }
        var s = strings.Builder.String(b.Ptr);
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(s), ToAny<nint>(strings.Index(s, S("OF"u8))), ToAny<Slice<Str>>(strings.Split(s, S("\u00b7"u8))), ToAny<nint>(utf8.RuneCountInString(s)), ToAny<Str>(strconv.QuoteToASCII(s)) }));
        var t2_ = strconv.ParseInt(S("-129"u8), 10, 8);
        fmt.Println(SliceOf(new Any[] { ToAny<long>(t2_.Item1), t2_.Item2.v }));
    }
}
