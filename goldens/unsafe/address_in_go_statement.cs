// ---- address_in_go_statement.cs
using runtime = Go.runtime_;
using weak = Go.weak_;

namespace Go;

/// <summary>An address that a go statement passes to a function marked uintptrescapes keeps its variable alive.</summary>
public static partial class main_ {
    public static weak.Pointer<Array4<nint>> watcher;

    //go:noinline
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static RawPtr watched() {
        var n = New<Array4<nint>>();
        watcher = weak.Make<Array4<nint>>(n);
        return n.Raw;
    }

    //go:uintptrescapes
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public static void use(SendChan<bool> alive, Uintptr address) {
        runtime.GC();
        alive.v.Send(!weak.Pointer<Array4<nint>>.Value(watcher).IsNil);
    }

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public static void main() {
        var alive = new Chan<bool>(0);
        {
            var t_ = alive;
            var t2_ = watched();
            Spawn(() => {
                using (var pins_ = new Pins()) {
                    use(new SendChan<bool>(t_), new Uintptr(pins_.Pin(t2_)));
                }
            });
        }
        Println([ToAny<bool>(alive.Recv())]);
    }
}

// ---- _async.cs
using runtime = Go.runtime_;
using weak = Go.weak_;

namespace Go;

public static partial class main_ {
    public static async Work use_async_(SendChan<bool> alive, Uintptr address) {
        runtime.GC();
        await alive.v.SendAsync(!weak.Pointer<Array4<nint>>.Value(watcher).IsNil);
    }
}
