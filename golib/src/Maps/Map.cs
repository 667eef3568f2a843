using System;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>Go's <c>map[K]V</c>: chains of entries that lie in one array and never change places in it.</summary>
public sealed class Map<K, V> : RawMap
{
    private const int SmallestSize = 4, LargestHint = 1 << 26;

    /// <summary>An entry's number plus one, so that zero ends a chain.</summary>
    private int[]? buckets;
    private int freeList;

    internal Entry[]? Entries;

    internal struct Entry
    {
        public K Key;
        public V Value;
        public uint Hash;

        /// <summary>The link to the next entry of its chain. In a free entry, the complement of the link to the next free one.</summary>
        public int Next;
    }

    public Map() { }

    public Map(nint hint) => Reserve(hint);

    /// <summary>For literals.</summary>
    public V this[K key]
    {
        set => Insert(key) = value;
    }

    /// <summary>A key's entry, or a null reference. The map must not be empty.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private ref Entry Search(scoped ref K key, uint hash)
    {
        var (heads, entries) = (buckets!, Entries!);
        for (int link = heads[hash & (heads.Length - 1)]; link > 0;)
        {
            ref var entry = ref entries[link - 1];
            if (entry.Hash == hash && Equality.Of(ref entry.Key, ref key)) return ref entry;
            link = entry.Next;
        }
        return ref Unsafe.NullRef<Entry>();
    }

    /// <summary>A key's value, or a null reference.</summary>
    internal static ref V Find(Map<K, V>? map, K key)
    {
        if (!IsEmpty(map, ref key))
        {
            ref var entry = ref map!.Search(ref key, HashOf(ref key));
            if (!Unsafe.IsNullRef(ref entry)) return ref entry.Value;
        }
        return ref Unsafe.NullRef<V>();
    }

    internal ref V Insert(K key)
    {
        uint hash = HashOf(ref key);
        if (Count > 0)
        {
            ref var found = ref Search(ref key, hash);
            if (!Unsafe.IsNullRef(ref found))
            {
                // Equal keys can be told apart if they hold floats: the two zeros.
                if (PlanOf<K>.Whole is not (Comparison.Bytes or Comparison.String or Comparison.Pointer)) found.Key = key;
                return ref found.Value;
            }
        }
        int link = freeList;
        if (link != 0)
        {
            freeList = ~Entries![link - 1].Next;
        }
        else
        {
            if (Entries == null || Used == Entries.Length) Resize(Math.Max(2 * Used, SmallestSize));
            link = ++Used;
        }
        ref var entry = ref Entries![link - 1];
        ref int head = ref buckets![hash & (buckets.Length - 1)];
        entry.Key = key;
        entry.Hash = hash;
        entry.Next = head;
        head = link;
        Count++;
        return ref entry.Value;
    }

    internal static void Remove(Map<K, V>? map, K key)
    {
        if (IsEmpty(map, ref key)) return;
        uint hash = HashOf(ref key);
        ref int link = ref map!.buckets![hash & (map.buckets.Length - 1)];
        while (link > 0)
        {
            int own = link;
            ref var entry = ref map.Entries![own - 1];
            if (entry.Hash == hash && Equality.Of(ref entry.Key, ref key))
            {
                link = entry.Next;
                entry = default;
                entry.Next = ~map.freeList;
                map.freeList = own;
                if (--map.Count == 0) map.Used = map.freeList = 0;
                return;
            }
            link = ref entry.Next;
        }
    }

    internal override void Reserve(nint hint)
    {
        if (hint is > SmallestSize and <= LargestHint) Resize((int)BitOperations.RoundUpToPowerOf2((uint)hint));
    }

    internal override RawPtr FindAt(ref byte key)
    {
        ref var value = ref Find(this, Unsafe.As<byte, K>(ref key));
        return Unsafe.IsNullRef(ref value) ? default : PointerTo(ref value);
    }

    internal override RawPtr InsertAt(ref byte key) => PointerTo(ref Insert(Unsafe.As<byte, K>(ref key)));

    internal override void RemoveAt(ref byte key) => Remove(this, Unsafe.As<byte, K>(ref key));

    internal override void RemoveAll()
    {
        if (Used == 0) return;
        Array.Clear(buckets!);
        Array.Clear(Entries!, 0, Used);
        Count = Used = freeList = 0;
    }

    internal override RawMap Clone()
    {
        var copy = (Map<K, V>)MemberwiseClone();
        copy.buckets = (int[]?)buckets?.Clone();
        copy.Entries = (Entry[]?)Entries?.Clone();
        return copy;
    }

    internal override (RawPtr Key, RawPtr Value) EntryAt(int index)
    {
        ref var entry = ref Entries![index];
        return entry.Next < 0 ? default : (PointerTo(ref entry.Key), PointerTo(ref entry.Value));
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static uint HashOf(ref K key) => (uint)Hashing.Of(ref key, Hashing.ProcessSeed);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static bool IsEmpty(Map<K, V>? map, ref K key)
    {
        if (map is { Count: > 0 }) return false;
        if (RuntimeHelpers.IsReferenceOrContainsReferences<K>() && PlanOf<K>.Whole is Comparison.Interface or Comparison.Composite)
        {
            Hashing.RequireHashable(PlanOf<K>.Plan, ref Unsafe.As<K, byte>(ref key));
        }
        return true;
    }

    // No entry is free when the map grows.
    private void Resize(int size)
    {
        var (heads, entries) = (new int[size], new Entry[size]);
        if (Used > 0) Array.Copy(Entries!, entries, Used);
        for (int i = 0; i < Used; i++)
        {
            ref int head = ref heads[entries[i].Hash & (size - 1)];
            entries[i].Next = head;
            head = i + 1;
        }
        (Entries, buckets) = (entries, heads);
    }

    private RawPtr PointerTo<T>(ref T part) => new(Entries, Unsafe.ByteOffset(ref Unsafe.As<RawData>(Entries)!.First, ref Unsafe.As<T, byte>(ref part)));
}
