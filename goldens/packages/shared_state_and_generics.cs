using store = Go.example_1com_shared_store_;

namespace Go;

/// <summary>Another package's variable has an address, and its generics take local types.</summary>
public static partial class main_ {
    [Struct("secret")]
    public partial struct secret {
        public nint n;
    }

    public static void main() {
        var p = store.Pushes_box_.Ptr;
        p.V = 10;
        var s = new Box<store.Stack<secret>>();
        store.Stack<secret>.Push(s.Ptr, new secret { n = 4 });
        Println([ToAny<nint>(store.Stack<secret>.Top(s.Ptr).n), ToAny<nint>(store.Pushes), ToAny<nint>(p.V)]);
    }
}
