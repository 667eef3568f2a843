namespace Go;

/// <summary>fallthrough enters the next body without testing its case.</summary>
public static partial class main_ {
    public static void main() {
        {
            var t_ = SliceOf(new Str[] { S("a"u8), S("b"u8), S("c"u8), S("z"u8) });
            for (nint i_ = 0; i_ < t_.Len; i_++) {
                var s = t_.Unchecked(i_);
                {
                    var clause_ = -1;
                    if (s == S("a"u8)) {
                        clause_ = 0;
                    } else if (s == S("b"u8)) {
                        clause_ = 2;
                    } else if (s == S("c"u8)) {
                        clause_ = 3;
                    } else {
                        clause_ = 1;
                    }
                    switch (clause_) {
                        case 0: {
                            nint v = 1;
                            Print([ToAny<nint>(v)]);
                            goto case 1;
                        }
                        case 1: {
                            var v = S("d"u8);
                            Print([ToAny<Str>(v)]);
                            goto case 2;
                        }
                        case 2: {
                            Print([ToAny<Str>(S("b"u8))]);
                            break;
                        }
                        case 3: {
                            break;
                        }
                    }
                }
                Println([ToAny<Str>(S("."u8))]);
            }
        }
    }
}
