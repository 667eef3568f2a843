using System.Text;

namespace Golib;

/// <summary>The name of a field or method. An unexported name belongs to a package, and equals no other package's.</summary>
internal sealed class Identifier(string name, string? packagePath, string? packageName)
{
    public readonly string Name = name;

    /// <summary>Null if the name is exported.</summary>
    public readonly string? PackagePath = packagePath;

    /// <summary>A text that equal names, and only they, share.</summary>
    public readonly string Key = packagePath == null ? name : packagePath + "." + name;

    /// <summary>A package that is known only by its path is taken to have the name of its folder.</summary>
    public string? PackageName => packageName ?? PackagePath?[(PackagePath.LastIndexOf('/') + 1)..];

    /// <summary>A name in the package <paramref name="declaring"/>, unless <paramref name="otherPath"/> gives another.</summary>
    public static Identifier In(string name, string? otherPath, PackageAttribute? declaring) =>
        IsExported(name) ? new(name, null, null)
        : otherPath != null ? new(name, otherPath, null)
        : new(name, declaring?.Path, declaring?.Name);

    public static bool IsExported(string name) => name[0] < 0x80 ? char.IsAsciiLetterUpper(name[0]) : Rune.IsUpper(Rune.GetRuneAt(name, 0));
}
