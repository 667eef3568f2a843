namespace Go;

/// <summary>Types may refer to each other through pointers, slices, maps and arrays.</summary>
public static partial class main_ {
    [Struct("author")]
    public partial struct author {
        public Str name;
        public RawSlice field1_;
        [UnscopedRef]
        [Field("books", Index = 1, Storage = "field1_")]
        public ref Slice<book> books => ref Unsafe.As<RawSlice, Slice<book>>(ref field1_);
        public RawPtr field2_;
        [UnscopedRef]
        [Field("best", Index = 2, Storage = "field2_")]
        public ref Ptr<book> best => ref Unsafe.As<RawPtr, Ptr<book>>(ref field2_);
    }

    [Struct("book")]
    public partial struct book {
        public Str title;
        public RawPtr field1_;
        [UnscopedRef]
        [Field("by", Index = 1, Storage = "field1_")]
        public ref Ptr<author> by => ref Unsafe.As<RawPtr, Ptr<author>>(ref field1_);
        public Map<Str, book> related;
    }

    [Struct("tree")]
    public partial struct tree {
        public RawSlice field0_;
        [UnscopedRef]
        [Field("children", Index = 0, Storage = "field0_")]
        public ref Slice<Array2<tree>> children => ref Unsafe.As<RawSlice, Slice<Array2<tree>>>(ref field0_);
    }

    [Named("list")]
    public partial struct list {
        public Slice<list> v;

        public list(Slice<list> v) => this.v = v;
    }

    public static void main() {
        var a = New(new author { name = S("Ann"u8) });
        AppendTo(ref a.V.books, new book { title = S("One"u8), by = a });
        a.V.best = a.V.books.Addr(0);
        a.V.best.V.related = new Map<Str, book>(1) { [S("self"u8)] = a.V.best.V };
        Println([ToAny<Str>(a.V.books[0].related.Get(S("self"u8)).by.V.best.V.title)]);
        var t = new tree { children = MakeSlice<Array2<tree>>(1) };
        t.children[0].At(1).children = t.children;
        Println([ToAny<nint>(t.children[0].At(1).children.Len), ToAny<nint>(SliceOf(new list[] { default, new list(SliceOf(new list[] { default, default })) })[1].v.Len)]);
    }
}
