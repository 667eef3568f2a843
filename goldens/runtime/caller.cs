using filepath = Go.path_filepath_;
using fmt = Go.fmt_;
using runtime = Go.runtime_;

namespace Go;

/// <summary>Caller gives Go's function names, files and lines.</summary>
public static partial class main_ {
    [Struct("widget")]
    public partial struct widget {
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void where() {
        var (pc, file, line, _) = runtime.Caller(1);
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(runtime.Func.Name(runtime.FuncForPC(pc))), ToAny<Str>(filepath.Base(file)), ToAny<nint>(line) }));
    }

    public partial struct widget {
        [MethodImpl(MethodImplOptions.NoInlining)]
        public static void value(widget blank_) {
            where();
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        public static void pointer(Ptr<widget> blank_) {
            where();
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void generic<T>() {
        where();
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void main() {
        where();
        widget.value(default);
        widget.pointer(NoSize<widget>());
        generic<nint>();
        ((Action)([MethodImpl(MethodImplOptions.NoInlining)] () => {
            where();
        }))();
    }
}
