using time = Go.time_;

namespace Go;

public static partial class main_ {
    public static void main() {
        var timer = time.NewTimer(new time.Duration(time.Nanosecond));
        time.Sleep(new time.Duration(5000000));
        Println([ToAny<nint>(timer.V.C.v.Len()), ToAny<nint>(timer.V.C.v.Cap()), ToAny<bool>(time.Timer.Reset(timer, new time.Duration(time.Hour)))]);
        {
            var select_ = new Select();
            select_.Recv(timer.V.C.v);
            switch (select_.Poll()) {
                case 0: {
                    Println([ToAny<Str>(S("stale value"u8))]);
                    break;
                }
                default: {
                    Println([ToAny<Str>(S("empty"u8))]);
                    break;
                }
            }
        }
        Println([ToAny<bool>(time.Timer.Stop(timer)), ToAny<bool>(time.Timer.Stop(timer))]);
    }
}
