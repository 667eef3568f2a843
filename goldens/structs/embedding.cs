namespace Go;

/// <summary>Fields and methods are promoted from the shallowest embedded struct.</summary>
public static partial class main_ {
    [Struct("base")]
    public partial struct @base {
        public nint id;
        public Str name;

        public static Str describe(@base b) {
            return S("base "u8) + b.name;
        }

        public static void rename(Ptr<@base> b, Str name) {
            b.V.name = name;
        }
    }

    [Struct("middle")]
    public partial struct middle {
        [Field("base", Embedded = true)]
        public Ptr<main_.@base> @base;
        public nint id;
    }

    [Struct("top")]
    public partial struct top {
        [Field("middle", Embedded = true)]
        public main_.middle middle;

        public static Str describe(top t) {
            return S("top of "u8) + @base.describe(t.middle.@base.V);
        }
    }

    public static void main() {
        var t = new top { middle = new middle { @base = New(new @base { id = 1, name = S("old"u8) }), id = 2 } };
        var u = t;
        @base.rename(u.middle.@base, S("new"u8));
        u.middle.id++;
        var t_ = top.describe(t);
        Println([ToAny<nint>(t.middle.id), ToAny<nint>(u.middle.id), ToAny<nint>(t.middle.@base.V.id), ToAny<Str>(t.middle.@base.V.name), ToAny<Str>(t_)]);
    }
}
