namespace Go;

/// <summary>A for loop may leave out any of its three clauses.</summary>
public static partial class main_ {
    public static void main() {
        {
            nint i = 0;
            nint j = 5;
            while (i < j) {
                {
                    if (i == 1) {
                        goto continue_;
                    }
                    Println([ToAny<nint>(i), ToAny<nint>(j)]);
                }
                continue_: ;
                var t_ = i + 1;
                var t2_ = j - 1;
                i = t_;
                j = t2_;
            }
        }
        nint n = 1;
        while (n < 50) {
            n *= 3;
        }
        for (; n > 5; n /= 2) {
        }
        while (true) {
            {
                n++;
                if (n % 4 == 0) {
                    break;
                }
            }
        }
        Println([ToAny<nint>(n)]);
    }
}
