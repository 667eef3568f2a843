using fmt = Go.fmt_;
using runtime = Go.runtime_;
using strings = Go.strings_;

namespace Go;

/// <summary>A local that holds references stays on the stack only while none is stored through a pointer to it.</summary>
public static partial class main_ {
    [Struct("entry")]
    public partial struct entry {
        public Str name;
        public nint uses;
        public Array2<Slice<byte>> notes;

        public static nint use(Ptr<entry> e) {
            e.V.uses++;
            return e.V.name.Len;
        }

        public static Ptr<entry> itself(Ptr<entry> e) {
            return e;
        }

        public static void rename(Ptr<entry> e, Str name) {
            e.V.name = name;
        }

        public static void renameTwice(Ptr<entry> e, Str name) {
            entry.rename(e, name + name);
        }
    }

    public static Action collect => collect_lazy_.Value_;

    static class collect_lazy_ {
        public static readonly Action Value_ = runtime.GC;
    }

    public static Str fresh(nint n) {
        return strings.Repeat(S("x"u8), n % 5 + 1);
    }

    public static nint read(nint n) {
        var e = new entry { name = fresh(n) };
        if (n % 100000 == 0) {
            collect();
        }
        return entry.use(OnStack(ref e)) + entry.use(entry.itself(OnStack(ref e))) + e.uses;
    }

    public static nint written(nint n) {
        var direct = new Box<entry>();
        var nested = new Box<entry>();
        var returned = new Box<entry>();
        var ranged = new Box<entry>();
        var copied = new Box<entry>();
        var asserted = new Box<entry>();
        entry.rename(direct.Ptr, fresh(n));
        entry.renameTwice(nested.Ptr, fresh(n));
        var t_ = entry.itself(returned.Ptr);
        var t2_ = fresh(n);
        t_.V.name = t2_;
        var p = ranged.Ptr;
        {
            var t3_ = SliceOf(new Str[] { fresh(n) });
            for (nint i_ = 0; i_ < t3_.Len; i_++) {
                var t4_ = i_;
                var t5_ = t3_.Unchecked(i_);
                p.V.name = t5_;
            }
        }
        Copy(Elements<Slice<byte>>(copied.Ptr.At(ref copied.V.notes).Raw, 2), SliceOf(new Slice<byte>[] { ToBytes(fresh(n)) }));
        var held = ToAny<Ptr<entry>>(asserted.Ptr);
        var t6_ = held.Assert<Ptr<entry>, Any>();
        var t7_ = fresh(n);
        var t8_ = ToBytes(t7_);
        t6_.V.notes.At(1) = t8_;
        return Concat(direct.V.name, nested.V.name, returned.V.name, ranged.V.name, ToStr(copied.V.notes.At(0), out var t9_), ToStr(asserted.V.notes.At(1), out var t10_)).Len;
    }

    public static void main() {
        nint total = 0;
        for (nint n = 0; n < 300000; n++) {
            total += read(n) + written(n);
        }
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(total) }));
    }
}
