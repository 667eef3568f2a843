using cmp = Go.cmp_;
using fmt = Go.fmt_;
using slices = Go.slices_;
using sort = Go.sort_;

namespace Go;

/// <summary>The generic slice functions work in place.</summary>
public static partial class main_ {
    [Struct("person")]
    public partial struct person {
        public Str name;
        public nint age;
    }

    public static void main() {
        var people = SliceOf(new person[] {
            new person { name = Builtin.S("Cy"u8), age = 30 },
            new person { name = Builtin.S("Al"u8), age = 25 },
            new person { name = Builtin.S("Bo"u8), age = 30 },
            new person { name = Builtin.S("Di"u8), age = 25 },
        });
        slices.SortStableFunc<Slice<person>, person>(people, (a, b) => {
            return cmp.Compare<nint>(a.age, b.age);
        });
        fmt.Println(SliceOf(new Any[] { ToAny<Slice<person>>(people) }));
        sort.Slice(ToAny<Slice<person>>(people), (i, j) => {
            return people[i].name > people[j].name;
        });
        var s = slices.Insert<Slice<nint>, nint>(SliceOf(new nint[] { 1, 4, 4, 9 }), 1, SliceOf(new nint[] { 2, 3 }));
        fmt.Println(SliceOf(new Any[] { ToAny<Slice<person>>(people), ToAny<Slice<nint>>(s) }));
        var t_ = slices.Compact<Slice<nint>, nint>(s);
        var t2_ = slices.BinarySearch<Slice<nint>, nint>(t_, 9);
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(t2_.Item1), ToAny<bool>(t2_.Item2) }));
    }
}
