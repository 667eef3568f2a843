namespace Go;

/// <summary>Functions and closures call themselves and each other.</summary>
public static partial class main_ {
    public static bool even(nint n) {
        return n == 0 || odd(n - 1);
    }

    public static bool odd(nint n) {
        return n != 0 && even(n - 1);
    }

    public static nint depth(nint n) {
        if (n == 0) {
            return 0;
        }
        return depth(n - 1) + 1;
    }

    public static void main() {
        Func<nint, nint> fib = default;
        fib = (n) => {
            if (n < 2) {
                return n;
            }
            return fib(n - 1) + fib(n - 2);
        };
        Println([ToAny<bool>(even(10)), ToAny<bool>(odd(10)), ToAny<nint>(fib(20)), ToAny<nint>(depth(100000))]);
    }
}
