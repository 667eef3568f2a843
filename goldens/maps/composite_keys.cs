namespace Go;

/// <summary>Structs, arrays, pointers and interfaces are keys by ==.</summary>
public static partial class main_ {
    [Struct("key")]
    public partial struct key {
        public Str name;
        public Array2<nint> at;
    }

    [Named("id")]
    public partial struct id {
        public nint v;

        public id(nint v) => this.v = v;
    }

    public static void main() {
        var prefix = S("a"u8);
        var m = new Map<key, Slice<nint>>(1) { [new key { name = S("ab"u8), at = ArrayOf<Array2<nint>, nint>([1, 2]) }] = SliceOf(new nint[] { 1 }) };
        var k = new key { name = prefix + S("b"u8), at = ArrayOf<Array2<nint>, nint>([1, 2]) };
        m.Set(k, Append(m.Get(k), (nint)2));
        Println([ToAny<nint>(m.Len()), ToAny<nint>(m.Get(k).Len)]);
        var p = New<nint>();
        var q = New<nint>();
        var mixed = new Map<Any, Str>(6) { [ToAny<nint>(1)] = S("int"u8), [ToAny<id>(new id(1))] = S("id"u8), [ToAny<long>(1)] = S("int64"u8), [ToAny<Ptr<nint>>(p)] = S("p"u8), [ToAny<key>(k)] = S("key"u8), [default] = S("nil"u8) };
        Println([ToAny<nint>(mixed.Len()), ToAny<Str>(mixed.Get(ToAny<nint>(1))), ToAny<Str>(mixed.Get(ToAny<id>(new id(1)))), ToAny<Str>(mixed.Get(ToAny<Ptr<nint>>(p))), ToAny<bool>(mixed.Get(ToAny<Ptr<nint>>(q)) == default(Str)), ToAny<Str>(mixed.Get(ToAny<key>(k))), ToAny<Str>(mixed.Get(default(Any)))]);
    }
}
