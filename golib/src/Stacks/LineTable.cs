using System;
using System.Collections.Generic;

namespace Golib;

/// <summary>Maps the lines of one C# file of a package to Go's.</summary>
[AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
public sealed class LinesAttribute(string file, string table) : Attribute
{
    public string File { get; } = file;

    public string Table { get; } = table;
}

/// <summary>The Go position of the C# lines from <paramref name="From"/> on.</summary>
sealed record GoLine(int From, string Function, string File, int Line)
{
    /// <summary>The name of a wrapper of a method, which stacks do not show.</summary>
    public string? Wrapper => Function is ['~', .. var name] ? name : null;
}

/// <summary>The parsed table of a <see cref="LinesAttribute"/>.</summary>
sealed class LineTable
{
    const string RootVariable = "$GOROOT";

    readonly List<GoLine> lines = [];

    public LineTable(string table)
    {
        string function = "", file = "";
        foreach (string entry in table.Split('\n', StringSplitOptions.RemoveEmptyEntries))
        {
            int space = entry.IndexOf(' ');
            string rest = space < 0 ? "" : entry[(space + 1)..];
            if (entry[0] == 'F') function = rest;
            else if (entry[0] == 'P') file = rest.StartsWith(RootVariable, StringComparison.Ordinal) && Settings.GoRoot != "" ? Settings.GoRoot + rest[RootVariable.Length..] : rest;
            else lines.Add(new GoLine(int.Parse(entry.AsSpan(0, space)), function, file, int.Parse(rest)));
        }
    }

    /// <summary>Null for a line of no Go function.</summary>
    public GoLine? Find(int line) => lines.FindLast(entry => entry.From <= line) is { Function.Length: > 0 } found ? found : null;
}
