using System;
using System.Collections.Generic;

namespace Golib;

/// <summary>The methods of a type, promoted ones included.</summary>
internal sealed class MethodSet
{
    /// <summary>Every name that a selector could mean. Null for a field and for an ambiguous name.</summary>
    private readonly Dictionary<string, Selection?> byKey = [];
    private Selection[]? exported;

    /// <summary>A type that is reached through embedded fields.</summary>
    private sealed record Reach(GoType Type, Embedding[] Path)
    {
        /// <summary>Whether several paths of this length reach it.</summary>
        public bool IsAmbiguous;
    }

    public MethodSet(GoType receiver)
    {
        var root = receiver is PointerType pointer ? pointer.Element : receiver;
        if (root != receiver && root.Kind == Kind.Interface) return;
        var seen = new HashSet<GoType>();
        for (List<Reach> level = [new(root, [])]; level.Count > 0;) level = AddLevel(receiver, level, seen);
    }

    /// <summary>Sorted by name.</summary>
    public Selection[] Exported => exported ??= SortExported();

    /// <param name="key">An <see cref="Identifier.Key"/>.</param>
    public Selection? Find(string key) => byKey.TryGetValue(key, out var found) && found is { IsCallable: true } ? found : null;

    /// <summary>Adds the names at one depth that nothing shallower hides, and gives the types at the next.</summary>
    private List<Reach> AddLevel(GoType receiver, List<Reach> level, HashSet<GoType> seen)
    {
        var added = new HashSet<string>();
        var deeper = new List<Reach>();
        foreach (var reach in level)
        {
            if (!seen.Add(reach.Type)) continue;
            var methods = reach.Type.Underlying is InterfaceType contract ? contract.Slots : (reach.Type as NamedType)?.DeclaredMethods;
            foreach (var method in methods ?? []) Add(method.Name.Key, reach.IsAmbiguous ? null : new(receiver, reach.Path, method), added);
            if (reach.Type.Underlying is not StructType outer) continue;
            for (int i = 0; i < outer.Fields.Length; i++)
            {
                Add(outer.Fields[i].Name.Key, null, added);
                if (outer.Fields[i].IsEmbedded) Descend(reach, new(outer, i), deeper);
            }
        }
        return deeper;
    }

    private void Add(string key, Selection? selection, HashSet<string> addedAtThisDepth)
    {
        if (byKey.TryAdd(key, selection)) addedAtThisDepth.Add(key);
        else if (addedAtThisDepth.Contains(key)) byKey[key] = null;
    }

    private static void Descend(Reach from, Embedding step, List<Reach> deeper)
    {
        var type = step.Type is PointerType pointer ? pointer.Element : step.Type;
        if (deeper.Find(other => other.Type == type) is { } twin) twin.IsAmbiguous = true;
        else deeper.Add(new(type, [.. from.Path, step]) { IsAmbiguous = from.IsAmbiguous });
    }

    private Selection[] SortExported()
    {
        var found = new List<Selection>();
        foreach (var selection in byKey.Values)
        {
            if (selection is { Method.Name.PackagePath: null, IsCallable: true }) found.Add(selection);
        }
        found.Sort(static (a, b) => Str.From(a.Method.Name.Name).Span.SequenceCompareTo(Str.From(b.Method.Name.Name).Span));
        return found.ToArray();
    }
}
