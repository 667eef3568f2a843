namespace Golib;

/// <summary>Checks that the function of a <c>range</c> loop calls the loop's body only while it may.</summary>
public struct RangeState
{
    enum Phase { Ready, Running, Stopped, Finished }

    Phase phase;

    /// <summary>Opens a round.</summary>
    public void Enter()
    {
        if (phase != Phase.Ready) Refuse();
        phase = Phase.Running;
    }

    /// <summary>Ends a round, and asks for another.</summary>
    public bool Next()
    {
        phase = Phase.Ready;
        return true;
    }

    /// <summary>Ends a round, and the loop.</summary>
    public bool Stop()
    {
        phase = Phase.Stopped;
        return false;
    }

    /// <summary>Follows the return of the function. A round that is still open has panicked.</summary>
    public void Finish()
    {
        if (phase == Phase.Running) throw RuntimeErrors.Runtime("range function recovered a loop body panic and did not resume panicking");
        phase = Phase.Finished;
    }

    void Refuse()
    {
        string after = phase switch
        {
            Phase.Stopped => "function for loop body returned false",
            Phase.Finished => "whole loop exit",
            _ => "loop body panic",
        };
        phase = Phase.Running;
        throw RuntimeErrors.Runtime("range function continued iteration after " + after);
    }
}
