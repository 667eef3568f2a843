namespace Go;

/// <summary>A type switch takes the first case that fits, and types its variable by it.</summary>
public static partial class main_ {
    [Interface("named")]
    public partial struct named {
        readonly object owner_;
        readonly nint bits_;
        readonly nint itab_;
        public readonly Any v => new Any(owner_, bits_, itab_);

        public named(Any v) => (owner_, bits_, itab_) = (v.Owner, v.Bits, v.Table);

        public unsafe Str name() => ((delegate*<RawPtr, Str>)Any.Method(itab_, 0))(new RawPtr(owner_, bits_));
    }

    [Struct("cat")]
    public partial struct cat {
        public static Str name(cat blank_) {
            return S("cat"u8);
        }
    }

    public static void main() {
        {
            var t_ = SliceOf(new Any[] {
                default,
                ToAny<nint>(1),
                ToAny<long>(2),
                ToAny<Str>(S("s"u8)),
                ToAny<cat>(default),
                ToAny<Ptr<cat>>(NoSize<cat>()),
                ToAny<Slice<nint>>(SliceOf(new nint[] { 1 })),
                ToAny<byte>(3),
                ToAny<Action>(() => {
                }),
            });
            for (nint i_ = 0; i_ < t_.Len; i_++) {
                var value = t_.Unchecked(i_);
                if (value.IsNil) {
                    Println([ToAny<Str>(S("nil"u8))]);
                } else if (value.Is<nint>()) {
                    var v = value.Assert<nint, Any>();
                    Println([ToAny<Str>(S("int"u8)), ToAny<nint>(v + 1)]);
                } else if (value.Is<long>() || value.Is<Str>()) {
                    var v = value;
                    Println([ToAny<Str>(S("either"u8)), ToAny<bool>(v == ToAny<Str>(S("s"u8)))]);
                } else if (value.Is<Ptr<cat>>()) {
                    Println([ToAny<Str>(S("pointer"u8))]);
                } else if (value.Is<named>()) {
                    var v = value.Assert<named, Any>();
                    Println([ToAny<Str>(v.name())]);
                } else if (value.Is<Slice<nint>>()) {
                    var v = value.Assert<Slice<nint>, Any>();
                    Println([ToAny<Str>(S("slice"u8)), ToAny<nint>(v.Len)]);
                } else {
                    Println([ToAny<Str>(S("other"u8))]);
                }
            }
        }
    }
}
