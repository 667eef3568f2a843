namespace Go;

/// <summary>A range fixes the length first, and copies each element when it comes to it.</summary>
public static partial class main_ {
    [Struct("cell")]
    public partial struct cell {
        public nint n;
    }

    public static void main() {
        var s = Elements<cell>(NewOnStack(ArrayOf<Array3<cell>, cell>([
            new cell { n = 1 },
            new cell { n = 2 },
            new cell { n = 3 },
        ]), out var t_).Raw, 3);
        {
            var t2_ = s;
            for (nint i = 0; i < t2_.Len; i++) {
                var c = t2_.Unchecked(i);
                if (i == 0) {
                    s[2].n = 30;
                }
                c.n++;
                s = Append(s, c);
            }
        }
        Println([ToAny<nint>(s.Len), ToAny<nint>(s[0].n), ToAny<nint>(s[3].n), ToAny<nint>(s[5].n)]);
    }
}
