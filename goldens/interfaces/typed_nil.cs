namespace Go;

/// <summary>An interface that holds a nil pointer is not nil, and its method runs.</summary>
public static partial class main_ {
    [Struct("failure")]
    public partial struct failure {
        public static Str Error(Ptr<failure> f) {
            if (f.IsNil) {
                return S("nil failure"u8);
            }
            return S("failure"u8);
        }
    }

    public static Error find() {
        Ptr<failure> f = default;
        return ToIface<Ptr<failure>, Error>(f);
    }

    public static void main() {
        var err = find();
        var (f, ok) = err.v.TryAssert<Ptr<failure>>();
        Println([ToAny<bool>(err.v.IsNil), ToAny<bool>(f.IsNil), ToAny<bool>(ok), ToAny<Str>(err.Error()), ToAny<bool>(err.v == ToAny<Ptr<failure>>(f))]);
        Error none = default;
        (_, ok) = none.v.TryAssert<Error>();
        Println([ToAny<bool>(none.v.IsNil), ToAny<bool>(ok)]);
    }
}
