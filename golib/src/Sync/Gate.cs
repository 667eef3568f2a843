using System.Runtime.CompilerServices;
using System.Threading;

namespace Golib;

/// <summary>A lock for a few instructions. It costs one atomic operation, and a thread may not take it twice.</summary>
struct Gate
{
    const int SpinsBeforeSleep = 200;

    int held;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Enter()
    {
        if (Interlocked.Exchange(ref held, 1) != 0) Contend();
    }

    public void Exit() => Volatile.Write(ref held, 0);

    void Contend()
    {
        var wait = new SpinWait();
        do wait.SpinOnce(SpinsBeforeSleep);
        while (Volatile.Read(ref held) != 0 || Interlocked.Exchange(ref held, 1) != 0);
    }
}
