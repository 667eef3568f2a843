using System.Collections.Generic;

namespace Golib.Interop;

/// <summary>Go's maps and channels as .NET's collections. Converted code never imports this namespace.</summary>
public static class Collections
{
    /// <summary>Lets <c>foreach</c> range over a map, which may be nil.</summary>
    public static MapEnumerator<K, V> GetEnumerator<K, V>(this Map<K, V>? map) => map.Range();

    /// <summary>Lets <c>foreach</c> receive from a channel until it is closed.</summary>
    public static IEnumerator<T> GetEnumerator<T>(this Chan<T>? channel)
    {
        while (channel.RecvOk() is (var value, true)) yield return value;
    }

    /// <inheritdoc cref="GetEnumerator{T}(Chan{T})"/>
    public static IEnumerator<T> GetEnumerator<T>(this RecvChan<T> channel) => channel.v.GetEnumerator();

    /// <summary>Copies a map.</summary>
    public static Dictionary<K, V> ToDictionary<K, V>(this Map<K, V>? map) where K : notnull
    {
        var copy = new Dictionary<K, V>();
        foreach (var (key, value) in map) copy[key] = value;
        return copy;
    }

    /// <summary>Copies entries into a new map.</summary>
    public static Map<K, V> ToMap<K, V>(this IEnumerable<KeyValuePair<K, V>> entries)
    {
        var map = new Map<K, V>();
        foreach (var (key, value) in entries) map.Set(key, value);
        return map;
    }
}
