namespace Go;

/// <summary>Closures hold variables, not their values.</summary>
public static partial class main_ {
    public static (Func<nint>, Action) counter(nint n) {
        return (() => {
            n++;
            return n;
        }, () => {
            n = 0;
        });
    }

    public static void main() {
        var (next, reset) = counter(10);
        var (other, _) = counter(0);
        Println([ToAny<nint>(next()), ToAny<nint>(next()), ToAny<nint>(other())]);
        reset();
        var x = new Box<nint>(1);
        var p = x.Ptr;
        ((Action)(() => {
            x.V *= 5;
        }))();
        p.V++;
        Println([ToAny<nint>(next()), ToAny<nint>(((Func<nint>)(() => {
            return x.V;
        }))())]);
    }
}
