using fmt = Go.fmt_;
using reflect = Go.reflect_;
using runtime = Go.runtime_;

namespace Go;

/// <summary>reflect's headers overlay strings and slices, though their Data is declared as an integer.</summary>
public static partial class main_ {
    [Struct("lookalike")]
    public partial struct lookalike {
        public Uintptr Data;
        public nint Len;
    }

    public static Slice<byte> bytesOf(Str s_) {
        var s = new Box<Str>(s_);
        var b = new Box<Slice<byte>>();
        var from = Pointers.Reinterpret<Str, reflect.StringHeader>(s.Ptr);
        var to = Pointers.Reinterpret<Slice<byte>, reflect.SliceHeader>(b.Ptr);
        var t_ = from.V.Data;
        var t2_ = from.V.Len;
        var t3_ = from.V.Len;
        to.V.Data = t_;
        to.V.Len = t2_;
        to.V.Cap = t3_;
        b.V = b.V;
        return b.V;
    }

    public static Slice<ushort> words(Ptr<ushort> first, nint count) {
        var all = new Box<Slice<ushort>>();
        var header = Pointers.Reinterpret<Slice<ushort>, reflect.SliceHeader>(all.Ptr);
        header.V.Data = first.Raw;
        var t_ = count;
        var t2_ = count;
        header.V.Len = t_;
        header.V.Cap = t2_;
        all.V = all.V;
        return all.V;
    }

    public static (Uintptr, nint) both() {
        return (new Uintptr(64), 2);
    }

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public static void main() {
        var letters = new Box<Slice<byte>>(bytesOf(fmt.Sprint(SliceOf(new Any[] { ToAny<Str>(S("number "u8)), ToAny<nint>(42) }))));
        var numbers = words(Keep(New(ArrayOf<Array4<ushort>, ushort>([1, 2, 3, 4])), out var t_).At(ref t_.V.At(1)), 3);
        runtime.GC();
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(ToStr(letters.V)), ToAny<Slice<ushort>>(numbers) }));

        var rest = new Box<Slice<byte>>(letters.V.Sub(3));
        var whole = Pointers.Reinterpret<Slice<byte>, reflect.SliceHeader>(letters.Ptr);
        var part = Pointers.Reinterpret<Slice<byte>, reflect.SliceHeader>(rest.Ptr);
        fmt.Println(SliceOf(new Any[] { ToAny<Uintptr>(new Uintptr(Pointers.Address(part.V.Data) - Pointers.Address(whole.V.Data))), ToAny<byte>(Pointers.Settle<byte>(part.V.Data).V) }));
        part.V.Data = Pointers.Add(part.V.Data, 3);
        part.V.Data = Pointers.Add(part.V.Data, -1);
        part.V.Len -= 2;
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(ToStr(rest.V)), ToAny<Uintptr>(new Uintptr(Pointers.Address(Pointers.Reinterpret<Slice<nint>, reflect.SliceHeader>(New<Slice<nint>>()).V.Data))) }));

        var made = new reflect.StringHeader { Data = Pointers.FromAddress((nuint)16), Len = 1 };
        fmt.Println(SliceOf(new Any[] {
            ToAny<Uintptr>(new Uintptr(Pointers.Address(made.Data))),
            ToAny<lookalike>(new lookalike { Data = new Uintptr(Pointers.Address(made.Data)), Len = made.Len }),
            ToAny<Uintptr>(new Uintptr(Pointers.Address(new reflect.StringHeader { Data = Pointers.FromAddress(Keep(new lookalike { Data = new Uintptr(32), Len = 3 }, out var t2_).Data.v), Len = t2_.Len }.Data))),
            ToAny<Uintptr>(new Uintptr((nuint)16 /* unsafe.Sizeof(made) */)),
        }));
        var t3_ = both();
        made.Data = Pointers.FromAddress(t3_.Item1.v);
        made.Len = t3_.Item2;
        fmt.Println(SliceOf(new Any[] { ToAny<Uintptr>(new Uintptr(Pointers.Address(made.Data))), ToAny<nint>(made.Len) }));

        var unnamed = new Struct_first_count_2bf4a3aa_<Ptr<byte>, nint> { first = Keep(new header_local1_ { first = letters.V.Addr(0), count = 5 }, out var t4_).first, count = t4_.count };
        fmt.Println(SliceOf(new Any[] { ToAny<byte>(unnamed.first.V), ToAny<nint>(unnamed.count), ToAny<nint>(new header_local1_ { first = unnamed.first, count = unnamed.count }.count) }));
    }

    [Struct("header", Local = 1)]
    [global::System.Runtime.InteropServices.StructLayout(global::System.Runtime.InteropServices.LayoutKind.Explicit)]
    public partial struct header_local1_ {
        [global::System.Runtime.InteropServices.FieldOffset(0)]
        public Ptr<byte> first;
        [global::System.Runtime.InteropServices.FieldOffset(16)]
        public nint count;
    }
}
