using System;
using System.Collections.Concurrent;

namespace Golib;

/// <summary>Keeps an application from mixing solutions that do not fit together.</summary>
/// <remarks>It gets one assembly of each name. A package's C# relies on more than its imports' signatures, such as which pointers they keep.</remarks>
public static class Versions
{
    static readonly ConcurrentDictionary<string, string> inUse = new() { ["gosharp"] = Settings.Read("Version") };

    /// <summary>Notes that a package was converted with this version of a module, of Go or of gosharp.</summary>
    public static void Expect(string name, string version)
    {
        string other = inUse.GetOrAdd(name, version);
        if (other != version) throw new InvalidOperationException($"the application mixes Go code converted with {name} {other} and with {name} {version}");
    }
}
