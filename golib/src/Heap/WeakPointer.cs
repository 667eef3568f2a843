using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>What a <c>weak.Pointer</c> holds. There is one for each address, so that weak pointers compare as their targets did.</summary>
public sealed class WeakPointer
{
    static readonly ConditionalWeakTable<object, Dictionary<nint, WeakPointer>> byOwner = [];

    readonly WeakReference<object> owner;
    readonly nint offset;

    WeakPointer(RawPtr pointer) => (owner, offset) = (new(pointer.Owner!), pointer.Offset);

    public static RawPtr Make(RawPtr pointer)
    {
        var known = byOwner.GetOrCreateValue(pointer.Owner!);
        lock (known)
        {
            // One that was cleared belongs to a former life of an owner that a finalizer revived.
            if (!known.TryGetValue(pointer.Offset, out var weak) || !weak.owner.TryGetTarget(out _)) known[pointer.Offset] = weak = new(pointer);
            return new RawPtr(weak, 0);
        }
    }

    public static RawPtr Target(RawPtr handle)
    {
        var weak = Unsafe.As<WeakPointer>(handle.Owner!);
        return weak.owner.TryGetTarget(out object? target) ? new RawPtr(target, weak.offset) : default;
    }
}
