using System;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>Go's operations on a map, which may be nil.</summary>
public static class Maps
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static V Get<K, V>(this Map<K, V>? map, K key)
    {
        ref var value = ref Map<K, V>.Find(map, key);
        return Unsafe.IsNullRef(ref value) ? default! : value;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static (V, bool) Lookup<K, V>(this Map<K, V>? map, K key)
    {
        ref var value = ref Map<K, V>.Find(map, key);
        return Unsafe.IsNullRef(ref value) ? default : (value, true);
    }

    /// <summary>A key's value, which is zero if the key is new. The reference is good until the next insertion.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ref V Slot<K, V>(this Map<K, V>? map, K key) => ref (map ?? throw NilAssignment()).Insert(key);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Set<K, V>(this Map<K, V>? map, K key, V value) => (map ?? throw NilAssignment()).Insert(key) = value;

    public static void Delete<K, V>(this Map<K, V>? map, K key) => Map<K, V>.Remove(map, key);

    public static nint Len(this RawMap? map) => map?.Count ?? 0;

    public static void Clear(this RawMap? map) => map?.RemoveAll();

    public static MapEnumerator<K, V> Range<K, V>(this Map<K, V>? map) => new(map);

    internal static Exception NilAssignment() => RuntimeErrors.Plain("assignment to entry in nil map");
}

/// <summary><c>range</c> over a map.</summary>
public struct MapEnumerator<K, V>(Map<K, V>? map)
{
    private MapCursor cursor = new(map);

    public readonly (K, V) Current
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get
        {
            ref var entry = ref map!.Entries![cursor.Index];
            return (entry.Key, entry.Value);
        }
    }

    public readonly MapEnumerator<K, V> GetEnumerator() => this;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool MoveNext()
    {
        while (cursor.Advance(map))
        {
            if (map!.Entries![cursor.Index].Next >= 0) return true;
        }
        return false;
    }
}
