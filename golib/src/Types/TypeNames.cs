using System;
using System.Text;

namespace Golib;

/// <summary>Spells types as the Go compiler does for <c>reflect</c>.</summary>
/// <remarks>Inside type arguments it uses the linker's spelling, which has package paths and tells local types apart.</remarks>
internal static class TypeNames
{
    public static string Of(GoType type) => Spell(type, forLinker: false);

    /// <summary>The name without its package. Empty for an unnamed type.</summary>
    public static string Short(GoType type) => type switch
    {
        NamedType named => Unqualified(named),
        BasicType basic => basic.Name[(basic.Name.IndexOf('.') + 1)..],
        _ => "",
    };

    private static string Unqualified(NamedType type)
    {
        if (type.Arguments.Length == 0) return type.Declaration.Name!;
        int outer = type.Declaration.Outer;
        string separator = outer > 0 && outer < type.Arguments.Length ? ";" : "";
        return $"{type.Declaration.Name}[{List(type.Arguments[..outer], ",", true)}{separator}{List(type.Arguments[outer..], ",", true)}]";
    }

    private static string Spell(GoType type, bool forLinker) => type switch
    {
        BasicType basic => basic.Name,
        NamedType named => Named(named, forLinker),
        PointerType pointer => "*" + Spell(pointer.Element, forLinker),
        SliceType slice => "[]" + Spell(slice.Element, forLinker),
        ArrayType array => $"[{array.Length}]{Spell(array.Element, forLinker)}",
        MapType map => $"map[{Spell(map.Key, forLinker)}]{Spell(map.Element, forLinker)}",
        ChanType channel => Channel(channel, forLinker),
        FuncType function => "func" + Signature(function, forLinker),
        StructType record => Braced("struct", Array.ConvertAll(record.Fields, field => Field(field, forLinker))),
        _ => Braced("interface", Array.ConvertAll(((InterfaceType)type).Slots, slot => Qualified(slot.Name, forLinker) + Signature(slot.Type, forLinker))),
    };

    private static string Named(NamedType type, bool forLinker)
    {
        if (type.Package is not { } package) return Unqualified(type);
        if (!forLinker) return package.Name + "." + Unqualified(type);
        return $"{LinkerPrefix(package.Path)}.{Unqualified(type)}{(type.Declaration.Local > 0 ? "\u00b7" + type.Declaration.Local : "")}";
    }

    private static string Channel(ChanType type, bool forLinker)
    {
        string element = Spell(type.Element, forLinker);
        return type.Direction switch
        {
            ChanDirection.Receive => "<-chan " + element,
            ChanDirection.Send => "chan<- " + element,
            _ => type.Element is ChanType { Direction: ChanDirection.Receive } ? $"chan ({element})" : "chan " + element,
        };
    }

    private static string Signature(FuncType type, bool forLinker)
    {
        var parameters = Array.ConvertAll(type.Parameters, parameter => Spell(parameter, forLinker));
        if (type.IsVariadic) parameters[^1] = "..." + parameters[^1]["[]".Length..];
        string results = List(type.Results, ", ", forLinker);
        return $"({string.Join(", ", parameters)})" + type.Results.Length switch { 0 => "", 1 => " " + results, _ => $" ({results})" };
    }

    private static string Field(Field field, bool forLinker)
    {
        string name = forLinker ? Qualified(field.Name, forLinker) : field.Name.Name;
        string label = !field.IsEmbedded ? name + " " : IsNamedAfterItsType(field, forLinker) ? "" : name + " = ";
        return label + Spell(field.Type, forLinker) + (field.Tag == "" ? "" : " " + Quoting.Quote(Encoding.Latin1.GetBytes(field.Tag)));
    }

    // An embedded alias, instance or predeclared type has a name of its own, which is part of the struct's identity.
    private static bool IsNamedAfterItsType(Field field, bool forLinker) => (field.Type is PointerType pointer ? pointer.Element : field.Type) switch
    {
        NamedType { Arguments: [] } named => named.Declaration.Name == field.Name.Name
            && (!forLinker || field.Name.PackagePath == null || field.Name.PackagePath == named.Package?.Path),
        BasicType basic => basic.Name == field.Name.Name && !forLinker,
        _ => false,
    };

    private static string Qualified(Identifier name, bool forLinker) =>
        name.PackagePath == null ? name.Name : (forLinker ? LinkerPrefix(name.PackagePath) : name.PackageName) + "." + name.Name;

    // The linker escapes the dots of a path's last element.
    private static string LinkerPrefix(string path)
    {
        int last = path.LastIndexOf('/') + 1;
        return path[..last] + path[last..].Replace(".", "%2e");
    }

    private static string List(GoType[] types, string separator, bool forLinker) =>
        string.Join(separator, Array.ConvertAll(types, type => Spell(type, forLinker)));

    private static string Braced(string keyword, string[] members) => members.Length == 0 ? keyword + " {}" : $"{keyword} {{ {string.Join("; ", members)} }}";
}
