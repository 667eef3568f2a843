using fmt = Go.fmt_;

namespace Go;

/// <summary>Elements and variables may be larger than 64 KB.</summary>
public static partial class main_ {
    [Struct("page")]
    public partial struct page {
        public Str name;
        public LongArray<byte, LongArray<Array256<byte>, Array1<Array256<Array256<byte>>>, Array134<Array256<byte>>>, Array160<byte>> data;
    }

    public static LongArray<int, LongArray<Array256<int>, Array16<Array256<Array256<int>>>>> table;

    public static void main() {
        var pages = MakeSlice<page>(2);
        pages[1].data.At(99999) = 7;
        pages = Append(pages, pages[1]);
        pages[1].name = S("second"u8);
        table.At(1048575) = 5;
        fmt.Println(SliceOf(new Any[] { ToAny<byte>(pages[2].data.At(99999)), ToAny<bool>(Equal<page>(pages[1], pages[2])), ToAny<int>(table.At(1048575)) }));
    }
}
