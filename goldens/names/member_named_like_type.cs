using fmt = Go.fmt_;
using time = Go.time_;

namespace Go;

/// <summary>A field or method may have its type's name, and a constant or type that of a method.</summary>
public static partial class main_ {
    [Struct("Node")]
    public partial struct Node {
        [Field("Node")]
        public Ptr<main_.Node> Node_member_;
    }

    [Named("Size")]
    public partial struct Size {
        public nint v;

        public Size(nint v) => this.v = v;
    }

    [Struct("Clock")]
    public partial struct Clock {
    }

    public const int Tick = 5;

    public partial struct Size {
        [Method("Size")]
        public static main_.Size Size_member_(main_.Size s) {
            return new main_.Size(s.v * 2);
        }
    }

    public partial struct Clock {
        public static nint Tick(Clock blank_) {
            return main_.Tick;
        }

        public static main_.Size Size(Clock blank_) {
            return main_.Size.Size_member_(new main_.Size(1));
        }
    }

    public static void main() {
        var t = time.Time.Add(time.Time.UTC(time.Unix(100, 0)), new time.Duration(time.Second));
        var t_ = Clock.Tick(default);
        var t2_ = Clock.Size(default);
        var t3_ = time.Time.Second(t);
        var t4_ = time.Time.Month(t);
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(new Node { Node_member_ = New<Node>() }.Node_member_.V.Node_member_.IsNil), ToAny<nint>(t_), ToAny<Size>(t2_), ToAny<nint>(t3_), ToAny<bool>(t4_.v == 1) }));
    }
}
