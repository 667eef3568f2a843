namespace Go;

/// <summary>Type arguments are inferred or given, and each instance has its own zero value.</summary>
public static partial class main_ {
    public static Slice<U> apply<T, U>(Slice<T> @in, Func<T, U> f) {
        Slice<U> @out = default;
        for (nint i_ = 0; i_ < @in.Len; i_++) {
            var v = @in.Unchecked(i_);
            @out = Append(@out, f(v));
        }
        return @out;
    }

    public static T zero<T>() {
        T z = default;
        return z;
    }

    public static T identity<T>(T v) {
        return v;
    }

    public static void main() {
        var lengths = apply<Str, nint>(SliceOf(new Str[] { S("a"u8), S("bcd"u8) }), (s) => {
            return s.Len;
        });
        Func<Str, Str> same = identity<Str>;
        var t_ = apply<nint, nint>(lengths, identity<nint>);
        var t2_ = zero<nint>();
        var t3_ = zero<Str>();
        var t4_ = zero<Ptr<nint>>();
        var t5_ = same(S("s"u8));
        Println([ToAny<nint>(t_[1]), ToAny<nint>(t2_), ToAny<bool>(t3_ == default(Str)), ToAny<bool>(t4_.IsNil), ToAny<Str>(t5_)]);
    }
}
