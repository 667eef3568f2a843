using System;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>A map whose types are known only at run time. Pointers to its keys and values are good until the next insertion.</summary>
public abstract class RawMap
{
    /// <summary>The number of keys.</summary>
    internal int Count;

    /// <summary>How many entries, from the first, are in use or on the free list.</summary>
    internal int Used;

    /// <summary>Makes room in an empty map.</summary>
    internal abstract void Reserve(nint hint);

    /// <summary>A key's value, or nil.</summary>
    internal abstract RawPtr FindAt(ref byte key);

    /// <summary>A key's value, which is zero if the key is new.</summary>
    internal abstract RawPtr InsertAt(ref byte key);

    internal abstract void RemoveAt(ref byte key);

    internal abstract void RemoveAll();

    internal abstract RawMap Clone();

    /// <summary>The key and value of an entry below <see cref="Used"/>. Both are nil if it is free.</summary>
    internal abstract (RawPtr Key, RawPtr Value) EntryAt(int index);
}

/// <summary>Visits, from a random start, each entry that a map had when the visit began.</summary>
/// <remarks>Entries keep their numbers as a map grows, so none is missed or repeated whatever the loop does.</remarks>
internal struct MapCursor
{
    private readonly int end;
    private int remaining;

    public int Index;

    public MapCursor(RawMap? map)
    {
        remaining = end = map?.Used ?? 0;
        Index = end > 1 ? Random.Shared.Next(end) : 0;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool Advance(RawMap? map)
    {
        while (remaining > 0)
        {
            remaining--;
            if (++Index == end) Index = 0;
            if (Index < map!.Used) return true;
        }
        return false;
    }
}
