using atomic = Go.sync_atomic_;
using fmt = Go.fmt_;
using sync = Go.sync_;

namespace Go;

/// <summary>Atomic integers, pointers and values lose no update.</summary>
public static partial class main_ {
    [Struct("link")]
    public partial struct link {
        public Ptr<link> next;
    }

    public static void main() {
        var count = new Box<atomic.Int64>();
        var plain = new Box<uint>();
        var head = new Box<atomic.Pointer<link>>();
        var group = new Box<sync.WaitGroup>();
        for (nint i_ = 0; i_ < 4; i_++) {
            sync.WaitGroup.Go(group.Ptr, () => {
                for (nint i2_ = 0; i2_ < 500; i2_++) {
                    atomic.Int64.Add(count.Ptr, 2);
                    atomic.AddUint32(plain.Ptr, 1);
                    for (var l = New(new link { next = atomic.Pointer<link>.Load(head.Ptr) }); !atomic.Pointer<link>.CompareAndSwap(head.Ptr, l.V.next, l); ) {
                        var t_ = atomic.Pointer<link>.Load(head.Ptr);
                        l.V.next = t_;
                    }
                }
            });
        }
        sync.WaitGroup.Wait(group.Ptr);
        nint length = 0;
        for (var l = atomic.Pointer<link>.Load(head.Ptr); !l.IsNil; l = l.V.next) {
            length++;
        }
        var value = new Box<atomic.Value>();
        var t2_ = atomic.Int64.Load(count.Ptr);
        var t3_ = atomic.Value.Swap(value.Ptr, ToAny<Str>(S("a"u8)));
        var t4_ = atomic.Value.CompareAndSwap(value.Ptr, ToAny<Str>(S("a"u8)), ToAny<Str>(S("b"u8)));
        var t5_ = atomic.Value.Load(value.Ptr);
        fmt.Println(SliceOf(new Any[] { ToAny<long>(t2_), ToAny<uint>(plain.V), ToAny<nint>(length), t3_, ToAny<bool>(t4_), t5_ }));
    }
}
