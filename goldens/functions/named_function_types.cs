namespace Go;

/// <summary>A function type can have methods, and can return itself.</summary>
public static partial class main_ {
    [Named("operation")]
    public partial struct operation {
        public Func<nint, nint> v;

        public operation(Func<nint, nint> v) => this.v = v;
    }

    [Named("state")]
    public partial struct state {
        public Func<nint, state> v;

        public state(Func<nint, state> v) => this.v = v;
    }

    public partial struct operation {
        public static operation then(operation f, operation g) {
            return new operation((n) => {
                return g.v(f.v(n));
            });
        }
    }

    public static nint @double(nint n) {
        return n * 2;
    }

    public static state countdown(nint n) {
        Println([ToAny<nint>(n)]);
        if (n == 0) {
            return default;
        }
        return new state(countdown);
    }

    public static void main() {
        var plain = operation.then(new operation(@double), new operation((n) => {
            return n + 1;
        })).v;
        Println([ToAny<nint>(plain(20))]);
        {
            var s = new state(countdown);
            nint n = 2;
            for (; s.v != null; n--) {
                s = s.v(n);
            }
        }
    }
}
