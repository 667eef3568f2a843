namespace Go;

/// <summary>Variables of no size on the heap share one address.</summary>
public static partial class main_ {
    public static ref Array0<nint> global => ref global_box_.V;
    public static readonly Box<Array0<nint>> global_box_ = new Box<Array0<nint>>();
    public static Ptr<Array0<nint>> first;
    public static Ptr<Array0<nint>> second;

    public static void main() {
        Println([ToAny<bool>(first == second), ToAny<bool>(first == NoSize<Array0<nint>>())]);
    }

    static void Variables1_() {
        first = NoSize<Array0<nint>>();
        second = NoSize<Array0<nint>>();
    }
}
