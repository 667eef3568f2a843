using fmt = Go.fmt_;
using reflect = Go.reflect_;

namespace Go;

/// <summary>Arithmetic and reflect.NewAt find a struct's first field at offset 0, wherever .NET keeps it.</summary>
public static partial class main_ {
    [Struct("inner")]
    public partial struct inner {
        public Error err;
        public nint count;
    }

    [Named("kind")]
    public partial struct kind {
        public nint v;

        public kind(nint v) => this.v = v;
    }

    [Struct("tagged")]
    public partial struct tagged {
        public main_.kind kind;
        public Str name;
        public nint size;
    }

    [Struct("outer")]
    public partial struct outer {
        public inner @in;
        public Slice<Str> names;
        public nint total;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void fields(reflect.Value v) {
        {
            var t_ = reflect.Value.NumField(v);
            for (nint i = 0; i < t_; i++) {
                var f = reflect.Value.Type(v).Field(i);
                var field = reflect.Value.Elem(reflect.NewAt(f.Type, Pointers.Add(Pointers.FromAddress(reflect.Value.UnsafeAddr(v).v), (nint)f.Offset.v)));
                fmt.Println(SliceOf(new Any[] { ToAny<Str>(f.Name), reflect.Value.Interface(field), ToAny<reflect.Value>(reflect.Value.Elem(reflect.NewAt(f.Type, reflect.Value.UnsafePointer(reflect.Value.Addr(reflect.Value.Field(v, i)))))) }));
                if (f.Type.Kind().v == reflect.Struct) {
                    fields(field);
                }
            }
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void main() {
        var all = SliceOf(new outer[] { default, new outer {
            @in = new inner { err = default, count = 1 },
            names = SliceOf(new Str[] { S("a"u8) }),
            total = 2,
        } });
        fields(reflect.Value.Index(reflect.ValueOf(ToAny<Slice<outer>>(all)), 1));
        fields(reflect.Value.Elem(reflect.ValueOf(ToAny<Ptr<tagged>>(New(new tagged { kind = new kind(3), name = S("b"u8), size = 4 })))));

        var p = all.Addr(1).Raw;
        fmt.Println(SliceOf(new Any[] { ToAny<inner>(Pointers.Settle<inner>(Pointers.Add(p, 0 /* unsafe.Offsetof(all[1].in) */)).V), Pointers.Settle<Error>(Pointers.Add(p, 0)).V.v }));
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(Pointers.Settle<nint>(Pointers.Add(p, 48 /* unsafe.Offsetof(all[1].total) */)).V) }));
    }
}
