using fmt = Go.fmt_;
using reflect = Go.reflect_;
using time = Go.time_;

namespace Go;

/// <summary>Types report Go's kind, name, path and spelling.</summary>
public static partial class main_ {
    [Named("handler")]
    public partial struct handler {
        public VarFunc<Str, Slice<nint>, (bool, Error)> v;

        public handler(VarFunc<Str, Slice<nint>, (bool, Error)> v) => this.v = v;
    }

    [Struct("pair")]
    public partial struct pair<K, V> {
    }

    public static void main() {
        {
            var t_ = SliceOf(new Any[] {
                ToAny<nint>(0),
                ToAny<local_local1_>(new local_local1_(0)),
                ToAny<handler>(default),
                ToAny<VarFunc<Str, Slice<nint>, Error>>(default),
                ToAny<pair<Str, Slice<handler>>>(default),
                ToAny<Array3<Ptr<nint>>>(default),
                ToAny<Map<int, Any>>(new Map<int, Any>()),
                ToAny<RecvChan<nint>>(new RecvChan<nint>(new Chan<nint>(0))),
                ToAny<SendChan<Chan<nint>>>(new SendChan<Chan<nint>>(new Chan<Chan<nint>>(0))),
                ToAny<Chan<RecvChan<nint>>>(new Chan<RecvChan<nint>>(0)),
                ToAny<Struct_A_b9ab31c8_<nint>>(default),
                ToAny<Ptr<Error>>(New<Error>()),
                ToAny<time.Duration>(new time.Duration(time.Second)),
            });
            for (nint i_ = 0; i_ < t_.Len; i_++) {
                var v = t_.Unchecked(i_);
                var t = reflect.TypeOf(v);
                fmt.Printf(S("%v %q %q %v\n"u8), SliceOf(new Any[] { ToAny<reflect.Kind>(t.Kind()), ToAny<Str>(t.Name()), ToAny<Str>(t.PkgPath()), t.v }));
            }
        }
    }

    [Named("local", Local = 1)]
    public partial struct local_local1_ {
        public byte v;

        public local_local1_(byte v) => this.v = v;
    }
}
