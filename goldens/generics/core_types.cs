using fmt = Go.fmt_;

namespace Go;

/// <summary>Slices, maps, channels, functions and strings work through a type parameter.</summary>
public static partial class main_ {
    [Named("names")]
    public partial struct names {
        public Slice<Str> v;

        public names(Slice<Str> v) => this.v = v;
    }

    public static S rest<S, E>(S s) {
        return Cast<Slice<E>, S>(AppendSlice(Cast<S, Slice<E>>(Cast<Slice<E>, S>(MakeSlice<E>(0))), Cast<S, Slice<E>>(Cast<Slice<E>, S>(Cast<S, Slice<E>>(s).Sub(1)))));
    }

    public static Map<V, K> invert<M, K, V>(M m) {
        var @out = new Map<V, K>();
        foreach (var (k, v) in Cast<M, Map<K, V>>(m).Range()) {
            @out.Set(v, k);
        }
        return @out;
    }

    public static E pass<C, F, E>(C c, F f) {
        Cast<C, Chan<E>>(c).Send(Cast<F, Func<E>>(f)());
        return Cast<C, Chan<E>>(c).Recv();
    }

    public static (byte, Str) ends<T>(T text) {
        return (Generic.Index<T, byte>(text, 0), Generic.Convert<T, Str>(Generic.Substring(text, Generic.Len(text) - 1, Generic.Len(text))));
    }

    public static void main() {
        fmt.Printf(Builtin.S("%#v %v %v\n"u8), SliceOf(new Any[] {
            ToAny<names>(rest<names, Str>(new names(SliceOf(new Str[] { Builtin.S("a"u8), Builtin.S("b"u8) })))),
            ToAny<Map<nint, Str>>(invert<Map<Str, nint>, Str, nint>(new Map<Str, nint>(1) { [Builtin.S("x"u8)] = 1 })),
            ToAny<nint>(pass<Chan<nint>, Func<nint>, nint>(new Chan<nint>(1), () => {
                return 4;
            })),
        }));
        var t_ = ends<Str>(Builtin.S("abc"u8));
        fmt.Println(SliceOf(new Any[] { ToAny<byte>(t_.Item1), ToAny<Str>(t_.Item2) }));
        var t2_ = ends<Slice<byte>>(ToBytes(Builtin.S("xyz"u8)));
        fmt.Println(SliceOf(new Any[] { ToAny<byte>(t2_.Item1), ToAny<Str>(t2_.Item2) }));
    }
}
