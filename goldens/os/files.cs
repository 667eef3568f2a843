using errors = Go.errors_;
using filepath = Go.path_filepath_;
using fmt = Go.fmt_;
using fs = Go.io_fs_;
using os = Go.os_;

namespace Go;

/// <summary>Files are written, read, listed and removed.</summary>
public static partial class main_ {
    public static void main() {
        var (dir, err) = os.MkdirTemp(default, S("files"u8));
        if (!err.v.IsNil) {
            throw Panic(err.v);
        }
        var t_ = dir;
        [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() => os.RemoveAll(t_);
        var defer_ = new Defer();
        try {
            var path = filepath.Join(SliceOf(new Str[] { dir, S("é file.txt"u8) }));
            fmt.Println(SliceOf(new Any[] { os.WriteFile(path, ToBytes(S("one\r\ntwo\n"u8)), new fs.FileMode(384)).v }));
            var (data, _) = os.ReadFile(path);
            var (info, _) = os.Stat(path);
            var (entries, _) = os.ReadDir(dir);
            fmt.Printf(S("%q %d %v %v\n"u8), SliceOf(new Any[] { ToAny<Slice<byte>>(data), ToAny<long>(info.Size()), ToAny<fs.FileMode>(info.Mode()), ToAny<Slice<fs.DirEntry>>(entries) }));
            (_, err) = os.Open(filepath.Join(SliceOf(new Str[] { dir, S("absent"u8) })));
            fmt.Println(SliceOf(new Any[] { ToAny<bool>(errors.Is(err, os.ErrNotExist)), errors.Unwrap(err).v }));
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.Begin(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }
}
