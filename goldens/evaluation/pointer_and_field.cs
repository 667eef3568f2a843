namespace Go;

/// <summary>One statement assigns a pointer and a field through its old value.</summary>
public static partial class main_ {
    [Struct("node")]
    public partial struct node {
        public nint value;
        public Ptr<node> next;
    }

    public static void main() {
        var first = New(new node { value = 1 });
        var second = New(new node { value = 2 });
        var p = first;
        var t_ = p;
        var t2_ = second;
        p = t2_;
        t_.V.value = 10;
        Println([ToAny<nint>(first.V.value), ToAny<nint>(second.V.value), ToAny<bool>(p == second)]);
        first.V.next = second;
        Ptr<node> reversed = default;
        for (var n = first; !n.IsNil; ) {
            var t3_ = n;
            var t4_ = n.V.next;
            var t5_ = reversed;
            var t6_ = n;
            n = t4_;
            t3_.V.next = t5_;
            reversed = t6_;
        }
        Println([ToAny<nint>(reversed.V.value), ToAny<nint>(reversed.V.next.V.value), ToAny<bool>(reversed.V.next.V.next.IsNil)]);
    }
}
