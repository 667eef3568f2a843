using bytes = Go.bytes_;
using io = Go.io_;
using reflect = Go.reflect_;
using runtime = Go.runtime_;

namespace Go;

/// <summary>A function value has Go's name for it, even if it is empty or only wraps a method.</summary>
public static partial class main_ {
    [Struct("T")]
    public partial struct T {
        [Field("Buffer", Embedded = true)]
        public bytes.Buffer Buffer;

        public static void value(T blank_) {
        }

        public static void pointer(Ptr<T> blank_) {
        }
    }

    public static void main() {
        var t = New<T>();
        {
            var t_ = t.V;
            var t2_ = t;
            var t3_ = t.At(ref t.V.Buffer);
            var t4_ = ToIface<Ptr<T>, io.Writer>(t);
            t4_.v.RequireValue();
            var t5_ = SliceOf(new Any[] {
                ToAny<Action>(() => {
                }),
                ToAny<Action>(() => {
                }),
                ToAny<Action<T>>((p_) => {
                    T.value(p_);
                }),
                ToAny<Action<Ptr<T>>>((p2_) => {
                    T.value(p2_.V);
                }),
                ToAny<Action<Ptr<T>>>((p3_) => {
                    T.pointer(p3_);
                }),
                ToAny<Func<Ptr<T>, Slice<byte>, (nint, Error)>>((p4_, p5_) => {
                    return bytes.Buffer.Write(p4_.At(ref p4_.V.Buffer), p5_);
                }),
                ToAny<Func<io.Writer, Slice<byte>, (nint, Error)>>([Recovers] (p6_, p7_) => {
                    return p6_.Write(p7_);
                }),
                ToAny<Action>(() => {
                    T.value(t_);
                }),
                ToAny<Action>(() => {
                    T.pointer(t2_);
                }),
                ToAny<Func<Slice<byte>, (nint, Error)>>((p8_) => {
                    return bytes.Buffer.Write(t3_, p8_);
                }),
                ToAny<Func<Slice<byte>, (nint, Error)>>([Recovers] (p9_) => {
                    return t4_.Write(p9_);
                }),
            });
            for (nint i_ = 0; i_ < t5_.Len; i_++) {
                var f = t5_.Unchecked(i_);
                Println([ToAny<Str>(runtime.Func.Name(runtime.FuncForPC(reflect.Value.Pointer(reflect.ValueOf(f)))))]);
            }
        }
    }
}
