using fmt = Go.fmt_;
using reader = Go.example_1com_m_reader_;
using settings = Go.example_1com_m_settings_;

namespace Go;

/// <summary>//go:linkname makes a variable another package's, or a variable of its own if the program lacks that package.</summary>
public static partial class main_ {
    public static void main() {
        var t_ = reader.Read();
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(t_.Item1), ToAny<Slice<Str>>(t_.Item2), ToAny<bool>(t_.Item3) }));
        settings.Level = 7;
        settings.Names = default;
        var t2_ = reader.Read();
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(t2_.Item1), ToAny<Slice<Str>>(t2_.Item2), ToAny<bool>(t2_.Item3) }));
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(reader.Raise() == settings.Level_box_.Ptr), ToAny<nint>(settings.Level) }));
        var t3_ = reader.Read();
        fmt.Println(SliceOf(new Any[] { ToAny<nint>(t3_.Item1), ToAny<Slice<Str>>(t3_.Item2), ToAny<bool>(t3_.Item3) }));
    }
}
