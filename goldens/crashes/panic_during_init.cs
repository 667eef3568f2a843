namespace Go;

/// <summary>A panic while a variable is initialised stops main from running.</summary>
public static partial class main_ {
    public static Map<Str, nint> settings;

    public static Map<Str, nint> load() {
        throw Panic(ToAny<Str>(S("no settings"u8)));
    }

    public static void main() {
        Println([ToAny<nint>(settings.Len())]);
    }

    static void Variables1_() {
        settings = load();
    }
}
