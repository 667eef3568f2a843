namespace Go;

/// <summary>goto jumps backwards, forwards, and out of an if.</summary>
public static partial class main_ {
    public static void main() {
        nint i = 0;
        again_: ;
        var n = i * i;
        if (i < 3) {
            Println([ToAny<nint>(n)]);
            i++;
            goto again_;
        }
        while (true) {
            {
                i++;
                if (i > 5) {
                    goto done_;
                }
            }
        }
        done_: ;
        Println([ToAny<Str>(S("done"u8)), ToAny<nint>(i)]);
        {
            goto end_;
        }
        end_: ;
    }
}
