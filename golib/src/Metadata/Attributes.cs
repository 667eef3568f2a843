using System;

namespace Golib;

/// <summary>Marks the class of a Go package.</summary>
[AttributeUsage(AttributeTargets.Class)]
public sealed class PackageAttribute(string path, string name) : Attribute
{
    public string Path { get; } = path;
    public string Name { get; } = name;
}

/// <summary>Marks a struct that stands for a Go type.</summary>
[AttributeUsage(AttributeTargets.Struct)]
public abstract class GoTypeAttribute(string? name) : Attribute
{
    /// <summary>Null for an unnamed type.</summary>
    public string? Name { get; } = name;

    /// <summary>The number of a type that is declared in a function, from 1.</summary>
    public int Local;

    /// <summary>How many of the first type parameters belong to the enclosing function.</summary>
    public int Outer;
}

public sealed class StructAttribute(string? name) : GoTypeAttribute(name);

public sealed class InterfaceAttribute(string? name) : GoTypeAttribute(name);

/// <summary>Marks a wrapper, whose underlying type is that of its member <c>v</c>.</summary>
public sealed class NamedAttribute(string? name) : GoTypeAttribute(name);

[AttributeUsage(AttributeTargets.Field | AttributeTargets.Property)]
public sealed class FieldAttribute(string name) : Attribute
{
    public string Name { get; } = name;

    /// <summary>The path of the package that an unexported name belongs to, if not the declaring one.</summary>
    public string? Package;

    /// <summary>One char for each byte.</summary>
    public string Tag = "";

    public bool Embedded;

    /// <summary>A property's place among the Go fields.</summary>
    public int Index;

    /// <summary>The C# field that holds a property's value. Null if it has no size.</summary>
    public string? Storage;
}

[AttributeUsage(AttributeTargets.Method)]
public sealed class MethodAttribute(string? name = null) : Attribute
{
    /// <summary>Null if it is the C# name.</summary>
    public string? Name { get; } = name;

    /// <summary>The path of the package that an unexported name belongs to, if not the declaring one.</summary>
    public string? Package;

    public bool Variadic;
}
