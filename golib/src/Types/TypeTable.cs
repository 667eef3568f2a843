using System;
using System.Collections;
using System.Threading;

namespace Golib;

/// <summary>All the descriptors, by CLR type, by structure and by number.</summary>
internal static class TypeTable
{
    // A Hashtable may be read while one thread writes.
    private static readonly Hashtable byClr = new(), byIdentity = new();
    private static GoType[] byId = new GoType[256];
    private static int lastId;

    public static GoType ById(int id) => byId[id];

    public static GoType Of(Type clr)
    {
        if (byClr[clr] is GoType known) return known;
        var type = Intern(ClrTypeReader.Read(clr));
        type.Adopt(clr);
        Register(clr, type);
        return type;
    }

    public static void Register(Type clr, GoType type)
    {
        lock (byClr) byClr[clr] = type;
    }

    /// <summary>The one descriptor of the type that <paramref name="candidate"/> describes.</summary>
    public static T Intern<T>(T candidate) where T : GoType
    {
        string identity = candidate.Identity();
        lock (byIdentity)
        {
            if (byIdentity[identity] is T known) return known;
            candidate.Id = ++lastId;
            var table = byId;
            if (lastId == table.Length) Array.Resize(ref table, 2 * lastId);
            table[lastId] = candidate;
            Volatile.Write(ref byId, table);
            byIdentity[identity] = candidate;
            return candidate;
        }
    }

    /// <summary>A list of types, for an identity.</summary>
    public static string Ids(GoType[] types)
    {
        string text = "";
        foreach (var type in types) text += type.Id + ",";
        return text;
    }

    public static GoType[] Of(ReadOnlySpan<Type> clr)
    {
        var types = new GoType[clr.Length];
        for (int i = 0; i < types.Length; i++) types[i] = Of(clr[i]);
        return types;
    }
}
