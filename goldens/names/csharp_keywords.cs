using fmt = Go.fmt_;

namespace Go;

/// <summary>Go names may be C# keywords.</summary>
public static partial class main_ {
    [Struct("class")]
    public partial struct @class {
        public nint @public;
        public nint @static;
        public Str @string;
    }

    [Interface("namespace")]
    public partial struct @namespace {
        readonly object owner_;
        readonly nint bits_;
        readonly nint itab_;
        public readonly Any v => new Any(owner_, bits_, itab_);

        public @namespace(Any v) => (owner_, bits_, itab_) = (v.Owner, v.Bits, v.Table);

        public unsafe nint @override() => ((delegate*<RawPtr, nint>)Any.Method(itab_, 0))(new RawPtr(owner_, bits_));
    }

    public partial struct @class {
        public static nint @override(@class @this) {
            return @this.@public + @this.@static;
        }
    }

    public static nint @params(nint @ref, nint @out, nint @in) {
        nint @base = default;
        return @ref + @out + @in;
    }

    public const int @not = 3;

    public static void main() {
        switch (@params(1, 1, 1)) {
            case @not: {
                fmt.Println(SliceOf(new Any[] { ToAny<Str>(S("not"u8)) }));
                break;
            }
        }
        var @object = ToIface<@class, @namespace>(new @class { @public = 1, @static = 2, @string = S("s"u8) });
        nint @null = 1;
        nint @is = 2;
        nint @await = 3;
        nint value = 4;
        nint nint_ = 5;
        nint field = 6;
        for (nint @lock = 0; @lock < 2; @lock++) {
            if (@lock == 1) {
                break;
            }
        }
        fmt.Printf(S("%+v %d %d\n"u8), SliceOf(new Any[] { @object.v, ToAny<nint>(@object.@override()), ToAny<nint>(@params(@null + @is, @await + value, nint_ + field)) }));
    }
}
