using System;
using System.Collections.Generic;
using System.Reflection;
using System.Text;

namespace Golib;

/// <summary>Resolves <c>//go:linkname</c> at a function's first call or a variable's first use.</summary>
public static class Linker
{
    internal const string Namespace = "Go";

    const BindingFlags Functions = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;

    // Kept as given: most programs link next to nothing.
    static readonly List<Type> providers = [];
    static readonly List<string> offers = [];
    static readonly Dictionary<string, object> found = [];

    /// <summary>Offers functions of a package, as pairs of a link name and a method, all parted by spaces.</summary>
    public static void Provide(Type package, string pairs)
    {
        lock (found)
        {
            providers.Add(package);
            offers.Add(pairs);
        }
    }

    /// <summary>The address of the function that was offered under a link name, or else of the one that has the name itself.</summary>
    public static nint Find(string symbol) => Find(symbol, mayBeDeclared: true);

    /// <summary>The address for a function without a body that has the link name itself.</summary>
    public static nint FindOffered(string symbol) => Find(symbol, mayBeDeclared: false);

    /// <summary>The box of a package's exported variable. As in Go, it is a new variable if the program lacks the package.</summary>
    public static Box<T> Variable<T>(string path, string box)
    {
        if (Package(path.Replace("%2e", ".")) is { } package)
        {
            return (package.GetField(box)?.GetValue(null) ?? package.GetProperty(box)?.GetValue(null)) as Box<T>
                ?? throw RuntimeErrors.Unsupported($"//go:linkname to a variable that {path} does not have with the type {TypeOf<T>.Type}");
        }
        lock (found)
        {
            found.TryAdd($"{path} {box}", new Box<T>());
            return (Box<T>)found[$"{path} {box}"];
        }
    }

    static nint Find(string symbol, bool mayBeDeclared)
    {
        MethodInfo? method;
        lock (found)
        {
            if (mayBeDeclared && found.TryGetValue(symbol, out object? known)) return (nint)known;
            method = Offered(symbol);
        }
        // In a library this may initialise a package, so it holds no lock.
        if ((method ?? (mayBeDeclared ? Declared(symbol) : null))?.MethodHandle.GetFunctionPointer() is { } address)
        {
            lock (found) return (nint)(found[symbol] = address);
        }
        // Without package runtime there is no value to panic with.
        throw symbol.StartsWith("runtime.new", StringComparison.Ordinal) && Package("runtime") == null
            ? Crash.Fatal("gosharp: the program lacks package runtime")
            : RuntimeErrors.Unsupported($"{symbol}, which has no body in Go,");
    }

    static MethodInfo? Offered(string symbol)
    {
        for (int i = 0; i < offers.Count; i++)
        {
            string[] words = offers[i].Split(' ');
            for (int word = 0; word + 1 < words.Length; word += 2)
            {
                if (words[word] == symbol) return Member(providers[i], words[word + 1]);
            }
        }
        return null;
    }

    static MethodInfo? Declared(string symbol)
    {
        int dot = symbol.IndexOf('.', symbol.LastIndexOf('/') + 1);
        if (dot < 0 || Package(symbol[..dot].Replace("%2e", ".")) is not { } package) return null;
        return Member(package, symbol[(dot + 1)..].Replace("(*", "").Replace(")", ""));
    }

    static MethodInfo? Member(Type package, string name)
    {
        int dot = name.IndexOf('.');
        var owner = dot < 0 ? package : package.GetNestedType(name[..dot], BindingFlags.Public | BindingFlags.NonPublic);
        return owner?.GetMethod(name[(dot + 1)..], Functions);
    }

    internal static string AssemblyName(string path) => $"{Namespace}.{ClassName(path)}";

    internal static Type? Package(string path)
    {
        string name = AssemblyName(path);
        return Type.GetType($"{name}, {name}", throwOnError: false);
    }

    // The converter's spelling of an import path.
    static string ClassName(string path)
    {
        var name = new StringBuilder();
        bool startsElement = true;
        foreach (var rune in path.EnumerateRunes())
        {
            name.Append(rune.Value switch
            {
                >= '0' and <= '9' when startsElement => (name.Length == 0 ? "_9" : "9") + rune,
                >= '0' and <= '9' or >= 'a' and <= 'z' or >= 'A' and <= 'Z' => rune.ToString(),
                '/' => "_",
                '_' => "_0",
                '.' => "_1",
                '-' => "_2",
                var other => $"_3{other:x6}",
            });
            startsElement = rune.Value == '/';
        }
        return name.Append('_').ToString();
    }
}
