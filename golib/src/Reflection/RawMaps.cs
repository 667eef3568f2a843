using System;
using System.Runtime.CompilerServices;
using static Golib.Descriptors;

namespace Golib;

/// <summary>Maps for package reflect, each as a pointer that it owns.</summary>
public static class RawMaps
{
    public static RawPtr Make(RawPtr type, nint hint)
    {
        var map = (RawMap)Activator.CreateInstance(Type(type).Underlying.Clr)!;
        map.Reserve(hint);
        return new(map, 0);
    }

    public static nint Len(RawPtr map) => Of(map).Len();

    public static void Clear(RawPtr map) => Of(map).Clear();

    public static RawPtr Find(RawPtr type, RawPtr map, RawPtr key) => IsNil(type, map, key) ? default : Of(map)!.FindAt(ref key.Ref);

    public static RawPtr Insert(RawPtr map, RawPtr key) => (Of(map) ?? throw Maps.NilAssignment()).InsertAt(ref key.Ref);

    public static void Remove(RawPtr type, RawPtr map, RawPtr key)
    {
        if (!IsNil(type, map, key)) Of(map)!.RemoveAt(ref key.Ref);
    }

    /// <summary>A copy of the map in an interface.</summary>
    public static unsafe Any Clone(Any map) => new(map.Tab, new(Of(map.Data)?.Clone(), 0));

    /// <summary>Begins a visit. The cursor is a variable of two 64-bit words.</summary>
    public static void Start(RawPtr map, RawPtr cursor) => cursor.As<MapCursor>().V = new(Of(map));

    /// <summary>The next key and value, or two nils.</summary>
    public static (RawPtr, RawPtr) Next(RawPtr map, RawPtr cursor)
    {
        ref var state = ref cursor.As<MapCursor>().V;
        while (state.Advance(Of(map)))
        {
            if (Of(map)!.EntryAt(state.Index) is { Key.IsNil: false } entry) return entry;
        }
        return default;
    }

    private static RawMap? Of(RawPtr map) => Unsafe.As<RawMap>(map.Owner);

    // Even a nil map refuses a key that cannot be hashed.
    private static bool IsNil(RawPtr type, RawPtr map, RawPtr key)
    {
        if (map.IsNil) Hashing.RequireHashable(Underlying<MapType>(type).Key.Plan, ref key.Ref);
        return map.IsNil;
    }
}
