using fmt = Go.fmt_;

namespace Go;

/// <summary>An unsafe.Pointer to a struct is one to its first field too, however long it is kept before the cast.</summary>
public static partial class main_ {
    [Struct("state")]
    public partial struct state {
        public Ptr<Str> info;
    }

    [Struct("view")]
    public partial struct view {
        public Ptr<Str> info;
    }

    [Struct("message")]
    public partial struct message {
        public main_.state state;
        public Str name;
        public int cache;
        public RawSlice field3_;
        [UnscopedRef]
        [Field("items", Index = 3, Storage = "field3_")]
        public ref Slice<Ptr<message>> items => ref Unsafe.As<RawSlice, Slice<Ptr<message>>>(ref field3_);
    }

    [Struct("handle")]
    public partial struct handle {
        public RawPtr p;

        public static handle at(handle h, Uintptr offset) {
            return new handle { p = Pointers.Add(h.p, (nint)offset.v) };
        }
    }

    [Named("kind")]
    public partial struct kind {
        public int v;

        public kind(int v) => this.v = v;
    }

    /// <summary>.NET puts the map first here, and count in the next.</summary>
    [Struct("reordered")]
    public partial struct reordered {
        public Ptr<reordered> next;
        public Map<nint, nint> table;
        public Error err;
    }

    [Struct("counted")]
    public partial struct counted {
        public main_.kind kind;
        public int count;
        public Str name;
    }

    public partial struct handle {
        public static bool isNil(handle h) {
            return Pointers.FirstWord(h.p).IsNil;
        }
    }

    public static void main() {
        {
            var t_ = SliceOf(new Ptr<reordered>[] {
                New(new reordered { next = New<reordered>() }),
                New(new reordered { table = new Map<nint, nint>() }),
                New(new reordered { err = fmt.Errorf(S("e"u8), default) }),
            });
            for (nint i_ = 0; i_ < t_.Len; i_++) {
                var r = t_.Unchecked(i_);
                var h = new handle { p = r.Raw };
                fmt.Println(SliceOf(new Any[] { ToAny<bool>(handle.isNil(handle.at(h, new Uintptr(0)))), ToAny<bool>(handle.isNil(handle.at(h, new Uintptr((nuint)8 /* unsafe.Offsetof(r.table) */)))), ToAny<bool>(handle.isNil(handle.at(h, new Uintptr((nuint)16 /* unsafe.Offsetof(r.err) */)))) }));
            }
        }
        var c = new handle { p = New(new counted { kind = new kind(1), count = 2, name = S("c"u8) }).Raw };
        var t2_ = handle.at(c, new Uintptr(0));
        var t3_ = handle.at(c, new Uintptr(4));
        var t4_ = handle.at(c, new Uintptr(0));
        fmt.Println(SliceOf(new Any[] { ToAny<int>(Pointers.Settle<int>(t2_.p).V), ToAny<int>(Pointers.Settle<int>(t3_.p).V), ToAny<counted>(Pointers.Settle<counted>(t4_.p).V) }));

        var info = new Box<Str>(S("info"u8));
        var all = SliceOf(new message[] { default, new message {
            state = new state { info = info.Ptr },
            name = S("second"u8),
            cache = 5,
            items = SliceOf(new Ptr<message>[] { New(new message { name = S("child"u8) }) }),
        } });
        {
            var t5_ = SliceOf(new Ptr<message>[] { all.Addr(1), New(all[1]) });
            for (nint i2_ = 0; i2_ < t5_.Len; i2_++) {
                var m = t5_.Unchecked(i2_);
                var whole = new handle { p = m.Raw };
                var first = new handle { p = whole.p };
                fmt.Println(SliceOf(new Any[] { ToAny<Str>(Pointers.Settle<view>(whole.p).V.info.V), ToAny<bool>(Pointers.Settle<message>(first.p) == m), ToAny<Str>(Pointers.Settle<Str>(Pointers.FirstWord(whole.p)).V) }));
                var t6_ = handle.at(first, new Uintptr((nuint)8 /* unsafe.Offsetof(m.name) */));
                var t7_ = handle.at(first, new Uintptr((nuint)24 /* unsafe.Offsetof(m.cache) */));
                fmt.Println(SliceOf(new Any[] { ToAny<Str>(Pointers.Settle<Str>(t6_.p).V), ToAny<uint>(Pointers.Settle<uint>(t7_.p).V) }));
                var child = Pointers.Settle<Slice<handle>>(handle.at(whole, new Uintptr((nuint)32 /* unsafe.Offsetof(m.items) */)).p).V[0];
                fmt.Println(SliceOf(new Any[] { ToAny<Str>(Pointers.Settle<message>(child.p).V.name) }));
            }
        }
    }
}
