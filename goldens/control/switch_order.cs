namespace Go;

/// <summary>Cases are tried in order until one matches, and default comes last wherever it is.</summary>
public static partial class main_ {
    public static nint @try(nint n) {
        Print([ToAny<Str>(S("try"u8)), ToAny<nint>(n), ToAny<Str>(S(" "u8))]);
        return n;
    }

    public static void main() {
        for (nint n = 0; n < 4; n++) {
            {
                var m = n * 2;
                if (m == @try(0) || m == @try(2)) {
                    Println([ToAny<Str>(S("low"u8))]);
                } else if (m == @try(4)) {
                    Println([ToAny<Str>(S("four"u8))]);
                } else {
                    Println([ToAny<Str>(S("default"u8))]);
                }
            }
        }
        {
            nint n = 5;
            if (n < 0) {
                Println([ToAny<Str>(S("negative"u8))]);
            } else if (n < 10) {
                Println([ToAny<Str>(S("digit"u8))]);
            }
        }
        switch (@try(9)) {
        }
        Println([]);
    }
}
