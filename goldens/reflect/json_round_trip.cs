using fmt = Go.fmt_;
using json = Go.encoding_json_;

namespace Go;

/// <summary>encoding/json reads and writes structs by their tags.</summary>
public static partial class main_ {
    [Struct("order")]
    public partial struct order {
        [Field("ID", Tag = "json:\"id\"")]
        public nint ID;
        [Field("Items", Tag = "json:\"items,omitempty\"")]
        public Slice<Str> Items;
        public Map<Str, Any> Notes;
        [Field("Next", Tag = "json:\",omitempty\"")]
        public Ptr<order> Next;
    }

    public static void main() {
        var o = new Box<order>();
        var err = json.Unmarshal(ToBytes(S("{\"id\":1,\"Notes\":{\"b\":[1.5,null],\"a\":\"<é>\"},\"Next\":{\"id\":2,\"items\":[\"x\"]}}"u8)), ToAny<Ptr<order>>(o.Ptr));
        var (@out, _) = json.Marshal(ToAny<order>(o.V));
        fmt.Println(SliceOf(new Any[] { err.v, ToAny<Slice<Str>>(o.V.Next.V.Items), ToAny<Str>(ToStr(@out)) }));
    }
}
