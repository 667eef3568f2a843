using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Golib;

/// <summary><c>runtime.AddCleanup</c>. An instance lives as long as the owner that it watches.</summary>
public sealed class Cleanups
{
    static readonly ConditionalWeakTable<object, Cleanups> byOwner = [];
    // The calls are roots, as in Go: what they refer to is not finalized before they have run.
    static readonly Dictionary<ulong, Action> calls = [];
    static ulong lastId;

    readonly List<ulong> ids = [];
    GCHandle owner;

    Cleanups(object watched) => owner = GCHandle.Alloc(watched, GCHandleType.WeakTrackResurrection);

    ~Cleanups()
    {
        // A finalizer has revived the owner: its cleanups wait for its next death.
        if (owner.Target != null)
        {
            GC.ReRegisterForFinalize(this);
            return;
        }
        owner.Free();
        lock (calls)
        {
            foreach (ulong id in ids)
            {
                if (calls.Remove(id, out var call)) FinalizerQueue.Cleanups.Add(call);
            }
        }
    }

    /// <summary>Arranges for a call once the pointer's owner is gone, and gives the number that stops it.</summary>
    public static ulong Add(RawPtr pointer, Action call)
    {
        lock (calls)
        {
            calls[++lastId] = call;
            byOwner.GetValue(pointer.Owner!, static watched => new Cleanups(watched)).ids.Add(lastId);
            return lastId;
        }
    }

    public static void Stop(ulong id)
    {
        lock (calls) calls.Remove(id);
    }
}
