using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>
/// The owners of one CLR type, each seen as an endless array of one Go type. It keeps what <see cref="LayoutMap"/> has said of
/// each offset in an element, since code that goes by offsets asks the same again for every value.
/// </summary>
internal sealed class OwnerLayout
{
    private const int LargestRemembered = 16 << 10, RecentCount = 256;

    private static readonly Dictionary<Type, OwnerLayout> all = [];
    private static readonly OwnerLayout?[] recent = new OwnerLayout?[RecentCount];

    private sealed record Answer(object? Topic, (LayoutMap.Content, nint) Value, Answer? Next);

    private readonly nint handle, start, size, clrSize;
    private readonly bool isToken;
    // Null if the two layouts agree, or the owner holds no Go variable.
    private readonly GoType? element;
    // By offset: one more than the other offset, or zero until that is known.
    private readonly short[] toGo = [], toClr = [];
    private readonly Answer?[] answers = [];

    private OwnerLayout(Type owner)
    {
        handle = owner.TypeHandle.Value;
        isToken = owner.IsSubclassOf(typeof(GoType)) || owner.IsSubclassOf(typeof(RawMap)) || owner.IsSubclassOf(typeof(Channel)) || owner.IsSubclassOf(typeof(Delegate));
        bool isBox = owner.IsGenericType && owner.GetGenericTypeDefinition() == typeof(Box<>);
        var clr = isBox ? owner.GenericTypeArguments[0] : owner.GetElementType();
        if (clr == null || clr.IsPrimitive || TypeTable.Of(clr) is not { HasPointers: true } type) return;
        (element, start, size, clrSize) = (type, isBox ? 0 : RawData.ArrayStart, type.Size, type.ClrSize);
        if (Math.Max(size, clrSize) <= LargestRemembered) (toGo, toClr, answers) = (new short[clrSize], new short[size], new Answer?[clrSize]);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static OwnerLayout Of(object owner)
    {
        nint handle = Unsafe.Add(ref Unsafe.As<byte, nint>(ref Unsafe.As<RawData>(owner).First), -1);
        ref var slot = ref recent[(handle >> 3 ^ handle >> 11) & (RecentCount - 1)];
        return slot is { } known && known.handle == handle ? known : slot = Find(owner.GetType());
    }

    /// <summary>Moves an offset by a distance in Go's layout. Where several variables start at one address, it means the outermost.</summary>
    public nint Add(nint offset, nint distance)
    {
        if (element == null) return offset + distance;
        if (distance == 0) return offset + Ask(offset, null, static (whole, inside, _) => (default, LayoutMap.PastLookalike(whole, inside))).Shift;
        nint target = Translate(offset - start, clrSize, size, toGo, isToClr: false) + distance;
        return start + Translate(target, size, clrSize, toClr, isToClr: true);
    }

    /// <summary>How far an offset is from the variable of a type that starts at the same address in Go's layout.</summary>
    public nint ShiftTo(nint offset, GoType wanted) => isToken && wanted.Size > 0
        ? throw RuntimeErrors.Unsupported($"looking into Go's record of a type, a map, a channel or a function as *{wanted}")
        : Ask(offset, wanted, static (whole, inside, wanted) => (default, LayoutMap.ShiftTo(whole, inside, (GoType)wanted!))).Shift;

    public (LayoutMap.Content Content, nint Shift) WordAt(nint offset) => Ask(offset, this, static (whole, inside, _) => LayoutMap.WordAt(whole, inside));

    /// <param name="topic">Tells the questions about one offset apart.</param>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private (LayoutMap.Content Content, nint Shift) Ask(nint offset, object? topic, Func<GoType, nint, object?, (LayoutMap.Content, nint)> work)
    {
        if (element == null || (offset -= start) < 0) return default;
        if (offset >= clrSize) offset %= clrSize;
        if (offset >= answers.Length) return work(element, offset, topic);
        for (var known = answers[offset]; known != null; known = known.Next)
        {
            if (known.Topic == topic) return known.Value;
        }
        return (answers[offset] = new(topic, work(element, offset, topic), answers[offset])).Value;
    }

    private static OwnerLayout Find(Type owner)
    {
        lock (all)
        {
            if (all.TryGetValue(owner, out var known)) return known;
        }
        var made = new OwnerLayout(owner);
        lock (all) return all.TryAdd(owner, made) ? made : all[owner];
    }

    private nint Translate(nint offset, nint fromSize, nint toSize, short[] known, bool isToClr)
    {
        if (offset <= 0) return offset;
        var (index, inside) = offset < fromSize ? (0, offset) : nint.DivRem(offset, fromSize);
        if (inside >= known.Length) return index * toSize + LayoutMap.Translate(element!, inside, isToClr);
        if (known[inside] == 0) known[inside] = (short)(LayoutMap.Translate(element!, inside, isToClr) + 1);
        return index * toSize + known[inside] - 1;
    }
}
