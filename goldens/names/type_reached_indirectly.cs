using fmt = Go.fmt_;
using fs = Go.io_fs_;
using os = Go.os_;
using strings = Go.strings_;
using time = Go.time_;

namespace Go;

/// <summary>A type is the same without an import, through an alias and through a dot import.</summary>
public static partial class main_ {
    public static void main() {
        var mode = new fs.FileMode(420);
        var b = new Box<strings.Builder>();
        strings.Builder.WriteString(b.Ptr, strings.Repeat(S("ab"u8), 2));
        var (info, _) = os.Stat(S("."u8));
        fmt.Printf(S("%T %v %s %T %T\n"u8), SliceOf(new Any[] { ToAny<fs.FileMode>(mode), ToAny<fs.FileMode>(new fs.FileMode(mode.v | fs.FileMode.Type(info.Mode()).v)), ToAny<Str>(strings.Builder.String(b.Ptr)), ToAny<Ptr<strings.Builder>>(b.Ptr), ToAny<time.Month>(time.Time.Month(info.ModTime())) }));
    }
}
