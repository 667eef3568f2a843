using System;
using System.Collections.Generic;
using System.Diagnostics;

namespace Golib;

/// <summary>
/// The frames that a panic has unwound, which Go would still have on the stack. Each throw adds a stretch, kept as
/// the exception that recorded it, and nothing is decoded unless someone asks.
/// </summary>
sealed class Trail(Trail? inner, Exception stretch)
{
    // Whether the last frame is that of the function whose defers are running, which the next stretch begins with again.
    bool endsInOwner = true;
    bool dropsOwner;
    PanicState? interrupted;
    Trail? interruptedTrail;

    /// <summary>Notes that the stretch ended in a deferred call, which ran during the given panic or on return.</summary>
    public void Interrupt(PanicState? earlier)
    {
        (interrupted, interruptedTrail) = (earlier, earlier?.Trail);
        endsInOwner = interruptedTrail?.endsInOwner ?? false;
    }

    /// <summary>Notes that the stretch went on to the function that deferred the call, whose place is after the earlier panic.</summary>
    public void DropOwner() => dropsOwner = true;

    /// <summary>Adds the frames of a panic, innermost first. True if the last of them is still on the stack.</summary>
    public bool AddTo(List<Site> sites, PanicState panic)
    {
        bool repeats = false;
        if (inner != null)
        {
            repeats = inner.AddTo(sites, panic);
        }
        else
        {
            sites.Add(Symbols.InRuntime(panic.IsGoexit ? "runtime.Goexit" : "runtime.gopanic"));
            foreach (string raiser in panic.Raisers) sites.Add(Symbols.InRuntime(raiser));
        }
        foreach (var frame in new StackTrace(stretch, false).GetFrames())
        {
            if (Symbols.Of(frame) is not { } site) continue;
            if (!repeats) sites.Add(site);
            repeats = false;
        }
        if (dropsOwner) sites.RemoveAt(sites.Count - 1);
        interruptedTrail?.AddTo(sites, interrupted!);
        return endsInOwner;
    }
}
