using System;
using System.Collections.Generic;

namespace Golib;

/// <summary>The GODEBUG settings: the program's defaults, and over them the environment variable as the program has set it.</summary>
public static class Godebug
{
    static Str variable = Str.From(Environment.GetEnvironmentVariable("GODEBUG") ?? "");
    static Action<Str, Str>? watcher;
    static readonly Dictionary<string, Func<ulong>> metrics = [];

    /// <summary>Calls a function with the defaults and the variable, now and at each change.</summary>
    public static void Watch(Action<Str, Str> update)
    {
        watcher = update;
        // With nothing set there is nothing to tell, and telling would slow the start of every program.
        if (variable.Len > 0 || Settings.Read("Godebug").Length > 0) Changed(variable);
    }

    public static void Changed(Str value)
    {
        variable = value;
        watcher?.Invoke(Str.From(Settings.Read("Godebug")), value);
    }

    /// <summary>Offers the counter of the times that a setting changed the program's behaviour.</summary>
    public static void RegisterMetric(Str name, Func<ulong> read)
    {
        lock (metrics) metrics[name.ToString()] = read;
    }

    public static (ulong Count, bool Ok) Metric(Str name)
    {
        lock (metrics) return metrics.TryGetValue(name.ToString(), out var read) ? (read(), true) : default;
    }

    public static Str Value(Str name) => Str.From(Get(name.ToString()));

    internal static string Get(string name)
    {
        string prefix = name + "=";
        string[] settings = $"{Settings.Read("Godebug")},{variable}".Split(',');
        return Array.FindLast(settings, setting => setting.StartsWith(prefix, StringComparison.Ordinal))?[prefix.Length..] ?? "";
    }
}
