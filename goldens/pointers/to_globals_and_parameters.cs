namespace Go;

/// <summary>Package variables, parameters and results have addresses.</summary>
public static partial class main_ {
    public static ref nint total => ref total_box_.V;
    public static readonly Box<nint> total_box_ = new Box<nint>();
    public static ref Array2<Struct_hits_1b301935_<nint>> table => ref table_box_.V;
    public static readonly Box<Array2<Struct_hits_1b301935_<nint>>> table_box_ = new Box<Array2<Struct_hits_1b301935_<nint>>>();

    public static void add(Ptr<nint> p, nint n) {
        p.V += n;
    }

    public static nint own(nint n) {
        nint result = default;
        add(OnStack(ref n), 1);
        add(OnStack(ref result), n);
        return result;
    }

    public static void main() {
        add(total_box_.Ptr, 5);
        add(table_box_.Ptr.At(ref table.At(1).hits), 2);
        var p = NewOnStack<nint>(out var t_);
        var q = NewOnStack(total + 1, out var t2_);
        var t3_ = own(total);
        Println([ToAny<nint>(total), ToAny<nint>(table.At(1).hits), ToAny<nint>(t3_), ToAny<nint>(p.V), ToAny<nint>(q.V), ToAny<bool>(p == q)]);
    }
}
