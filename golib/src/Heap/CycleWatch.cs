using System;
using System.Collections.Generic;

namespace Golib;

/// <summary>
/// Tells caches of each full collection. As in Go they hear of a forced one beforehand, so that it frees what they drop.
/// Of any other they hear afterwards, from an instance that is unreachable from the start and revives itself each time.
/// </summary>
public sealed class CycleWatch
{
    static readonly List<Func<bool>> listeners = [];
    static bool isWatching;
    // The number of the latest collection that the listeners have heard of.
    static int announced;

    CycleWatch() => announced = GC.CollectionCount(GC.MaxGeneration);

    ~CycleWatch()
    {
        Announce(GC.CollectionCount(GC.MaxGeneration));
        GC.ReRegisterForFinalize(this);
    }

    /// <summary>Calls a function, which must not block, at each full collection, for as long as it returns true.</summary>
    public static void Listen(Func<bool> again)
    {
        lock (listeners)
        {
            listeners.Add(again);
            if (!isWatching) _ = new CycleWatch();
            isWatching = true;
        }
    }

    internal static void BeforeForcedCycle() => Announce(GC.CollectionCount(GC.MaxGeneration) + 1);

    static void Announce(int cycle)
    {
        lock (listeners)
        {
            if (cycle <= announced) return;
            announced = cycle;
            listeners.RemoveAll(static again => !again());
        }
    }
}
