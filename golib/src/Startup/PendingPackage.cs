using System;
using System.Runtime.ExceptionServices;
using System.Threading;

namespace Golib;

/// <summary>A package's initialiser, which the first thread to need it runs.</summary>
public sealed class PendingPackage(Action initialise)
{
    internal volatile bool IsDone;

    readonly Lock gate = new();
    int isStarted;
    ExceptionDispatchInfo? failure;

    /// <summary>The host's threads wait until it has run. Goroutines go ahead once it has started, as in Go.</summary>
    internal void Finish()
    {
        if (Volatile.Read(ref isStarted) != 0 && Goroutine.Running?.Carrier != null && failure == null) return;
        lock (gate)
        {
            failure?.Throw();
            if (Interlocked.Exchange(ref isStarted, 1) != 0) return;
            try
            {
                initialise();
            }
            catch (Exception thrown)
            {
                failure = ExceptionDispatchInfo.Capture(thrown);
                throw;
            }
            IsDone = true;
        }
    }
}
