namespace Go;

/// <summary>A struct too large to be an argument can still be made from a literal.</summary>
public static partial class main_ {
    [Struct("table")]
    public partial struct table {
        public LongArray<long, Array128<Array256<long>>> cells;
        public nint used;
    }

    public static ref table global => ref global_box_.V;
    public static Box<table> global_box_ => global_lazy_.Value_;

    static class global_lazy_ {
        public static readonly Box<table> Value_ = new Box<table> { V = new table { used = 1 } };
    }

    public static Ptr<table> grow(Ptr<table> t) {
        t.V.used++;
        return t;
    }

    public static void main() {
        var local = new Box<table> { V = new table { used = 10 } };
        var t_ = grow(new Box<table> { V = new table { used = 5 } }.Ptr);
        var t2_ = grow(local.Ptr);
        var t3_ = grow(global_box_.Ptr);
        Println([ToAny<nint>(t_.V.used), ToAny<nint>(t2_.V.used), ToAny<nint>(t3_.V.used)]);
    }
}
