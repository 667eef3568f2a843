namespace Go;

/// <summary>Each branch of an if chain sees the variables of those before it.</summary>
public static partial class main_ {
    public static Str classify(nint n) {
        {
            var half = n / 2;
            if (half == 0) {
                return S("tiny"u8);
            } else {
                {
                    var rest = n % 2;
                    if (rest == 1) {
                        return S("odd"u8);
                    } else if (half + rest > 10) {
                        return S("large"u8);
                    }
                }
            }
        }
        return S("even"u8);
    }

    public static void main() {
        Println([ToAny<Str>(classify(1)), ToAny<Str>(classify(7)), ToAny<Str>(classify(40)), ToAny<Str>(classify(4))]);
    }
}
