using fmt = Go.fmt_;

namespace Go;

/// <summary>Names may differ only in case, or lie outside ASCII.</summary>
public static partial class main_ {
    [Struct("item")]
    public partial struct item {
        public Str name;
        public Str Name;
    }

    [Struct("Item")]
    public partial struct Item {
        public nint größe;
    }

    public partial struct item {
        public static Str get(item i) {
            return i.name;
        }

        public static Str Get(item i) {
            return i.Name;
        }
    }

    public static nint 合計(nint α, nint β) {
        return α + β;
    }

    public static void main() {
        var i = new item { name = S("lower"u8), Name = S("upper"u8) };
        nint _i = 1;
        nint i__ = 2;
        nint i1 = 3;
        fmt.Printf(S("%s %s %+v %d\n"u8), SliceOf(new Any[] {
            ToAny<Str>(item.get(i)),
            ToAny<Str>(item.Get(i)),
            ToAny<Item>(new Item { größe = 4 }),
            ToAny<nint>(合計(_i + i__, i1)),
        }));
    }
}
