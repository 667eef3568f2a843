using System;

namespace Golib;

/// <summary>What Go's linker would put in the executable. It comes from the program's <c>runtimeconfig.json</c>.</summary>
public static class Settings
{
    internal static string GoRoot => Read("GoRoot");

    public static Str Get(Str name) => Str.From(Read(name.ToString()));

    internal static string Read(string name) => AppContext.GetData("Gosharp." + name) as string ?? "";
}
