using errors = Go.errors_;
using fmt = Go.fmt_;
using runtime = Go.runtime_;

namespace Go;

/// <summary>Unsafe code takes an interface apart into a type word and a data word, and puts it together again.</summary>
public static partial class main_ {
    [Struct("words")]
    public partial struct words {
        public RawPtr kind;
        public RawPtr data;
    }

    [Struct("point")]
    public partial struct point {
        public Str name;
        public nint x;
    }

    public static Ptr<words> split(Any v_) {
        var v = new Box<Any>(v_);
        return New(Pointers.Read<Any, words>(v.Ptr));
    }

    public static Any join(words w) {
        var v = new Box<Any>();
        Pointers.Write<Any, words>(v.Ptr, w);
        v.V = v.V;
        return v.V;
    }

    public static bool holdsNil(Any v_) {
        var v = new Box<Any>(v_);
        return v.V.IsNil || New(Pointers.Read<Any, Array2<Uintptr>>(v.Ptr)).V.At(1).v == 0;
    }

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public static void main() {
        var p = New(new point { name = S("p"u8), x = 1 });
        {
            var t_ = SliceOf(new Any[] {
                default,
                ToAny<nint>(7),
                ToAny<nint>(3000),
                ToAny<double>(2.5),
                ToAny<Str>(S("text"u8)),
                ToAny<Ptr<point>>(p),
                ToAny<point>(p.V),
                ToAny<Slice<nint>>(SliceOf(new nint[] { 1 })),
                ToAny<Map<nint, nint>>(new Map<nint, nint>(1) { [1] = 2 }),
                ToAny<Struct_point_d9c67939_<Ptr<point>>>(new Struct_point_d9c67939_<Ptr<point>> { point = p }),
                ToAny<Unit>(default),
            });
            for (nint i_ = 0; i_ < t_.Len; i_++) {
                var v = t_.Unchecked(i_);
                var w = split(v);
                runtime.GC();
                fmt.Printf(S("%T %v %v\n"u8), SliceOf(new Any[] { join(w.V), ToAny<bool>(fmt.Sprint(SliceOf(new Any[] { Pointers.Read<words, Any>(w) })) == fmt.Sprint(SliceOf(new Any[] { v }))), ToAny<bool>(holdsNil(v)) }));
            }
        }
        var t2_ = split(ToAny<nint>(1));
        var t3_ = split(ToAny<nint>(2));
        var t4_ = split(ToAny<nint>(1));
        var t5_ = split(ToAny<sbyte>(1));
        var t6_ = holdsNil(ToAny<Ptr<point>>(default));
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(t2_.V.kind == t3_.V.kind), ToAny<bool>(t4_.V.kind == t5_.V.kind), ToAny<bool>(t6_) }));
        var t7_ = split(ToAny<Ptr<point>>(p));
        var t8_ = split(ToAny<point>(p.V));
        var t9_ = split(ToAny<nint>(3000));
        var t10_ = split(ToAny<Str>(S("text"u8)));
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(Pointers.Settle<point>(t7_.V.data) == p), ToAny<point>(Pointers.Settle<point>(t8_.V.data).V), ToAny<nint>(Pointers.Settle<nint>(t9_.V.data).V), ToAny<Str>(Pointers.Settle<Str>(t10_.V.data).V) }));

        var table = new Box<Map<nint, nint>>(new Map<nint, nint>());
        var list = new Box<Slice<nint>>(SliceOf(new nint[] { 1, 2 }));
        var same = new Box<Map<nint, nint>>(table.V);
        var rest = new Box<Slice<nint>>(list.V.Sub(1));
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(Pointers.Address(Pointers.FirstWord(table.Ptr.Raw)) == Pointers.Address(Pointers.FirstWord(same.Ptr.Raw))) }));
        fmt.Println(SliceOf(new Any[] { ToAny<Uintptr>(new Uintptr(Pointers.Address(Pointers.FirstWord(rest.Ptr.Raw)) - Pointers.Address(Pointers.FirstWord(list.Ptr.Raw)))) }));

        var err = new Box<Error>(errors.New(S("failure"u8)));
        var again = new Box<Error>();
        Pointers.Write<Error, words>(again.Ptr, Pointers.Read<Error, words>(err.Ptr));
        fmt.Println(SliceOf(new Any[] { again.V.v, ToAny<bool>(again.V.v == err.V.v) }));
    }
}
