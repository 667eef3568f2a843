namespace Go;

/// <summary>A labelled break or continue reaches an outer statement.</summary>
public static partial class main_ {
    public static void main() {
        {
            for (nint i = 0; i < 5; i++) {
                {
                    for (nint j = 0; j < 5; j++) {
                        if (j > i) {
                            goto continue_;
                        } else if (i == 3) {
                            goto break_;
                        }
                        Println([ToAny<nint>(i), ToAny<nint>(j)]);
                    }
                }
                continue_: ;
            }
            break_: ;
        }
        {
            {
                while (true) {
                    goto break2_;
                }
            }
            break2_: ;
        }
        Println([ToAny<Str>(S("done"u8))]);
    }
}
