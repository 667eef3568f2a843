using time = Go.time_;

namespace Go;

public static partial class main_ {
    public static void main() {
        var ticker = time.NewTicker(new time.Duration(time.Millisecond));
        ticker.V.C.v.Recv();
        Println([ToAny<Str>(S("nobody waits for the ticker now"u8))]);
        {
            var select_ = new Select();
            switch (select_.Wait()) {
            }
        }
    }
}
