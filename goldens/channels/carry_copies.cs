using fmt = Go.fmt_;

namespace Go;

/// <summary>A channel carries a copy of each value, and channels compare by identity.</summary>
public static partial class main_ {
    [Struct("request")]
    public partial struct request {
        public Array2<nint> values;
        public Chan<Any> reply;
    }

    public static void main() {
        var requests = new Chan<request>(1);
        var r = new request { values = ArrayOf<Array2<nint>, nint>([1, 2]), reply = new Chan<Any>(0) };
        requests.Send(r);
        r.values.At(0) = 100;
        Spawn(async () => {
            var got = await requests.RecvAsync();
            await got.reply.SendAsync(ToAny<Array2<nint>>(got.values));
        });
        var receiveOnly = new RecvChan<request>(requests);
        fmt.Printf(S("%v %v %T\n"u8), SliceOf(new Any[] { r.reply.Recv(), ToAny<bool>(receiveOnly.v == requests), ToAny<RecvChan<request>>(receiveOnly) }));
    }
}
