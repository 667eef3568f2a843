// ---- is_fair.cs
using fmt = Go.fmt_;

namespace Go;

/// <summary>A select starves none of its ready cases.</summary>
public static partial class main_ {
    public static void main() {
        var a = new Chan<nint>(0);
        var b = new Chan<nint>(0);
        a.Close();
        b.Close();
        Array2<nint> counts = default;
        for (nint i_ = 0; i_ < 1000; i_++) {
            {
                var select_ = new Select();
                select_.Recv(a);
                select_.Recv(b);
                switch (select_.Wait()) {
                    case 0: {
                        counts.At(0)++;
                        break;
                    }
                    case 1: {
                        counts.At(1)++;
                        break;
                    }
                }
            }
        }
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(counts.At(0) > 100), ToAny<bool>(counts.At(1) > 100) }));
    }
}

// ---- _async.cs
using fmt = Go.fmt_;

namespace Go;

public static partial class main_ {
    public static async Work main_async_() {
        var a = new Chan<nint>(0);
        var b = new Chan<nint>(0);
        a.Close();
        b.Close();
        Array2<nint> counts = default;
        for (nint i_ = 0; i_ < 1000; i_++) {
            {
                var select_ = new Select();
                select_.Recv(a);
                select_.Recv(b);
                switch (await select_.WaitAsync()) {
                    case 0: {
                        counts.At(0)++;
                        break;
                    }
                    case 1: {
                        counts.At(1)++;
                        break;
                    }
                }
            }
        }
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(counts.At(0) > 100), ToAny<bool>(counts.At(1) > 100) }));
    }
}
