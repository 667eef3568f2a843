using System.Threading;

namespace Golib;

/// <summary>The clock of a synctest bubble. It starts at midnight on 2000-01-01, UTC.</summary>
sealed class FakeClock : Clock
{
    long now = 946_684_800_000_000_000;

    internal override long Now => Volatile.Read(ref now);

    /// <summary>Jumps to the time of the next timer and fires it, if there is one.</summary>
    public bool Advance()
    {
        lock (this)
        {
            if (Soonest is not { } timer) return false;
            Volatile.Write(ref now, timer.When);
            return FireDue();
        }
    }
}
