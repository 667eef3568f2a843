using System;
using System.Reflection;

namespace Golib;

/// <summary>What Go's linker would put in the executable. It comes from <c>runtimeconfig.json</c>, or else from a solution's project of golib.</summary>
public static class Settings
{
    internal static string GoRoot => Read("GoRoot");

    public static Str Get(Str name) => Str.From(Read(name.ToString()));

    internal static string Read(string name) => AppContext.GetData("Gosharp." + name) as string ?? Compiled("Gosharp." + name);

    static string Compiled(string key)
    {
        foreach (var setting in typeof(Settings).Assembly.GetCustomAttributes<AssemblyMetadataAttribute>())
        {
            if (setting.Key == key) return setting.Value ?? "";
        }
        return "";
    }
}
