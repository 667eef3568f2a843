namespace Go;

/// <summary>A value is read as another type with the same layout in Go.</summary>
public static partial class main_ {
    [Struct("flat")]
    public partial struct flat {
        public Str name;
        public sbyte small;
        public Any extra;
        public nint count;
    }

    [Struct("nested")]
    public partial struct nested {
        public Struct_name_small_0866e693_<Str, sbyte> head;
        public Any extra;
        public nint count;
    }

    public static Slice<byte> bytesOf(Str s) {
        return Pointers.Read<Struct_string_capacity_c2257144_<Str, nint>, Slice<byte>>(New(new Struct_string_capacity_c2257144_<Str, nint> { @string = s, capacity = s.Len }));
    }

    public static void main() {
        var b = bytesOf(S("hello"u8));
        Println([ToAny<Str>(ToStr(b)), ToAny<nint>(b.Len), ToAny<nint>(b.Cap)]);
        var f = new Box<flat>(new flat { name = S("name"u8), small = -3, extra = ToAny<double>(1.5), count = 7 });
        var n = Pointers.Read<flat, nested>(f.Ptr);
        Println([ToAny<Str>(n.head.name), ToAny<sbyte>(n.head.small), ToAny<double>(n.extra.Assert<double, Any>()), ToAny<nint>(n.count)]);
    }
}
