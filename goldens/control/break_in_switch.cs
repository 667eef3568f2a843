namespace Go;

/// <summary>break leaves the switch, and continue goes on with the loop around it.</summary>
public static partial class main_ {
    public static void main() {
        for (nint i = 0; i < 5; i++) {
            {
                if (i == 1) {
                    continue;
                } else if (i % 2 == 0) {
                    if (i == 2) {
                        goto break_;
                    }
                    Print([ToAny<Str>(S("even "u8))]);
                }
                break_: ;
            }
            {
                var t_ = ToAny<nint>(i);
                if (t_.Is<nint>()) {
                    if (i > 2) {
                        goto break2_;
                    }
                    Print([ToAny<Str>(S("small "u8))]);
                }
                break2_: ;
            }
            Println([ToAny<nint>(i)]);
        }
    }
}
