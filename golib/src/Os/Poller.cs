using System;
using System.Threading;

namespace Golib;

/// <summary>What <c>internal/poll</c> stands on: one epoll set, watched by a thread that starts with the first wait.</summary>
public static unsafe class Poller
{
    const uint Readable = 0x1, Writable = 0x4, Failed = 0x8, HungUp = 0x10, PeerClosed = 0x2000, EdgeTriggered = 1u << 31;

    // By descriptor. A handle is the descriptor under a serial number, so that a late event for a closed file finds nothing.
    static PolledFile?[] files = new PolledFile[64];
    static readonly object gate = new();
    static uint serial;
    static nint epoll = -1;
    static int hasThread;

    public static void Create() => epoll = Kernel.EpollCreate();

    /// <summary>Watches a file. The result is its handle, or an errno.</summary>
    public static (Uintptr Handle, nint Errno) Open(Uintptr descriptor)
    {
        if (epoll < 0) return (default, -epoll);
        int index = (int)descriptor.v;
        lock (gate)
        {
            if (++serial == 0) serial = 1;
            var handle = new Uintptr((nuint)serial << 32 | (uint)index);
            var wanted = new Kernel.EpollEvent { Events = Readable | Writable | PeerClosed | EdgeTriggered, Data = handle.v };
            nint result = Kernel.EpollAdd(epoll, index, wanted);
            if (result < 0) return (default, -result);
            if (index >= files.Length) Array.Resize(ref files, 2 * index);
            files[index] = new PolledFile(handle.v);
            return (handle, 0);
        }
    }

    public static void Close(Uintptr handle)
    {
        Kernel.EpollRemove(epoll, (int)handle.v);
        lock (gate) files[(int)handle.v] = null;
    }

    internal static PolledFile File(Uintptr handle) => files[(int)handle.v]!;

    public static bool IsOwnDescriptor(Uintptr descriptor) => epoll >= 0 && (nint)descriptor.v == epoll;

    internal static void EnsureWatching()
    {
        if (hasThread == 0 && Interlocked.Exchange(ref hasThread, 1) == 0) new Thread(Watch) { IsBackground = true }.UnsafeStart();
    }

    static void Watch()
    {
        const int Capacity = 128;
        var events = stackalloc Kernel.EpollEvent[Capacity];
        while (true)
        {
            nint count = Kernel.EpollWait(epoll, events, Capacity);
            if (count < 0 && count != -Libc.Interrupted) throw Crash.Fatal($"epoll_wait failed with errno {-count}");
            for (int i = 0; i < count; i++)
            {
                PolledFile? file;
                lock (gate) file = files[(int)events[i].Data];
                if (file?.Handle != events[i].Data) continue;
                uint flags = events[i].Events;
                file.Notify((flags & (Readable | PeerClosed | HungUp | Failed)) != 0, (flags & (Writable | HungUp | Failed)) != 0, flags == Failed);
            }
        }
    }
}
