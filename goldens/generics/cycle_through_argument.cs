using atomic = Go.sync_atomic_;
using fmt = Go.fmt_;

namespace Go;

/// <summary>A struct may hold a generic struct whose argument leads back to it.</summary>
public static partial class main_ {
    [Struct("list")]
    public partial struct list<T> {
        public Slice<T> items;
    }

    [Struct("folder")]
    public partial struct folder {
        public Str name;
        public list<Unit> field1_;
        [UnscopedRef]
        [Field("children", Index = 1, Storage = "field1_")]
        public ref list<folder> children => ref Unsafe.As<list<Unit>, list<folder>>(ref field1_);
        public atomic.Pointer<Unit> field2_;
        [UnscopedRef]
        [Field("link", Index = 2, Storage = "field2_")]
        public ref atomic.Pointer<@file> link => ref Unsafe.As<atomic.Pointer<Unit>, atomic.Pointer<@file>>(ref field2_);
    }

    [Struct("file")]
    public partial struct @file {
        public list<Unit> field0_;
        [UnscopedRef]
        [Field("parent", Index = 0, Storage = "field0_")]
        public ref list<Ptr<folder>> parent => ref Unsafe.As<list<Unit>, list<Ptr<folder>>>(ref field0_);
    }

    public static void main() {
        var root = New(new folder { name = S("root"u8) });
        root.V.children.items = MakeSlice<folder>(1);
        root.V.children.items[0].name = S("child"u8);
        atomic.Pointer<@file>.Store(root.At(ref root.V.link), New(new @file { parent = new list<Ptr<folder>> { items = SliceOf(new Ptr<folder>[] { root }) } }));
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(atomic.Pointer<@file>.Load(root.At(ref root.V.link)).V.parent.items[0].V.children.items[0].name) }));
    }
}
