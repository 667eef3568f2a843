using embed = Go.embed_;
using fmt = Go.fmt_;
using fs = Go.io_fs_;

namespace Go;

/// <summary>Files are embedded as a string, as bytes and as a file system.</summary>
public static partial class main_ {
    //go:embed assets/greeting.txt
    public static Str text => text_lazy_.Value_;

    static class text_lazy_ {
        public static readonly Str Value_ = S("héllo \"embedded\"\n"u8);
    }

    //go:embed assets/greeting.txt
    public static Slice<byte> data => data_lazy_.Value_;

    static class data_lazy_ {
        public static readonly Slice<byte> Value_ = ToBytes(S("héllo \"embedded\"\n"u8));
    }

    //go:embed assets
    public static embed.FS assets => assets_lazy_.Value_;

    static class assets_lazy_ {
        public static readonly embed.FS Value_ = new embed.FS { files = New(SliceOf(new embed.@file[] {
            new embed.@file { name = S("assets/"u8), data = default },
            new embed.@file { name = S("assets/greeting.txt"u8), data = S("héllo \"embedded\"\n"u8) },
            new embed.@file { name = S("assets/notes/"u8), data = default },
            new embed.@file { name = S("assets/notes/first.txt"u8), data = S("a note\n"u8) },
        })) };
    }

    public static void main() {
        fmt.Printf(S("%q %d\n"u8), SliceOf(new Any[] { ToAny<Str>(text), ToAny<nint>(data.Len) }));
        fs.WalkDir(ToIface<embed.FS, fs.FS>(assets), S("."u8), new fs.WalkDirFunc((path, entry, err) => {
            fmt.Println(SliceOf(new Any[] { ToAny<Str>(path), ToAny<bool>(entry.IsDir()) }));
            return err;
        }));
        var (note, err_) = embed.FS.ReadFile(assets, S("assets/notes/first.txt"u8));
        fmt.Printf(S("%q %v\n"u8), SliceOf(new Any[] { ToAny<Slice<byte>>(note), err_.v }));
    }
}
