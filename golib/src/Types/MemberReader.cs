using System;
using System.Collections.Generic;
using System.Reflection;

namespace Golib;

/// <summary>Reads Go's fields and methods from the members of a converted type.</summary>
internal static class MemberReader
{
    private const BindingFlags Own = BindingFlags.Public | BindingFlags.DeclaredOnly;

    public static Field[] Fields(Type clr)
    {
        var package = PackageOf(clr);
        var stored = new List<MemberInfo>(InOrder(clr.GetFields(Own | BindingFlags.Instance)));
        var properties = clr.GetProperties(Own | BindingFlags.Instance);
        var marks = new FieldAttribute[properties.Length];
        int count = stored.Count;
        for (int i = 0; i < marks.Length; i++)
        {
            marks[i] = properties[i].GetCustomAttribute<FieldAttribute>()!;
            if (marks[i].Storage is { } storage) stored.Remove(clr.GetField(storage)!);
            else count++;
        }

        var fields = new Field[count];
        for (int i = 0; i < marks.Length; i++)
        {
            fields[marks[i].Index] = ReadField(marks[i], properties[i].PropertyType.GetElementType()!, marks[i].Storage, package);
        }
        int next = 0;
        foreach (FieldInfo field in stored)
        {
            while (fields[next] != null) next++;
            fields[next] = ReadField(field.GetCustomAttribute<FieldAttribute>(inherit: false) ?? new(field.Name), field.FieldType, field.Name, package);
        }
        return fields;
    }

    /// <summary>The type of a wrapper's <c>v</c>.</summary>
    public static Type Wrapped(Type clr) => clr.GetField("v")?.FieldType ?? clr.GetProperty("v")!.PropertyType.GetElementType()!;

    /// <summary>In slot order.</summary>
    public static Method[] InterfaceMethods(Type clr) => Methods(clr, BindingFlags.Instance);

    public static Method[] DeclaredMethods(Type clr) => Methods(clr, BindingFlags.Static);

    /// <summary>Null for golib's own types.</summary>
    public static PackageAttribute? PackageOf(Type clr) => clr.DeclaringType?.GetCustomAttribute<PackageAttribute>(inherit: false);

    private static Field ReadField(FieldAttribute mark, Type type, string? storage, PackageAttribute? package) =>
        new(Identifier.In(mark.Name, mark.Package, package), TypeTable.Of(type), mark.Tag, mark.Embedded, storage);

    private static Method[] Methods(Type clr, BindingFlags sort)
    {
        var package = PackageOf(clr);
        var methods = new List<Method>();
        foreach (var method in InOrder(clr.GetMethods(Own | sort)))
        {
            if (method.IsSpecialName || method.ReturnType.IsAssignableTo(typeof(IAwaited))) continue;
            var mark = method.GetCustomAttribute<MethodAttribute>(inherit: false);
            methods.Add(new(Identifier.In(mark?.Name ?? method.Name, mark?.Package, package), method, mark?.Variadic ?? false));
        }
        return methods.ToArray();
    }

    // Reflection promises no order, but tokens follow the source.
    private static T[] InOrder<T>(T[] members) where T : MemberInfo
    {
        Array.Sort(members, static (a, b) => a.MetadataToken - b.MetadataToken);
        return members;
    }
}
