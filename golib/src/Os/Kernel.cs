using System;
using System.Runtime.InteropServices;

namespace Golib;

/// <summary>The system calls that golib itself makes, with the numbers and layouts of linux/amd64.</summary>
public static unsafe class Kernel
{
    internal const int StandardError = 2;
    const int CloseOnExec = 0x80000;

    [StructLayout(LayoutKind.Sequential, Pack = 4)]
    internal struct EpollEvent
    {
        public uint Events;
        public nuint Data;
    }

    public static nint PageSize() => Environment.SystemPageSize;

    /// <summary>Writes all of the bytes, or as many as the file takes before an error.</summary>
    internal static void Write(nint file, ReadOnlySpan<byte> bytes)
    {
        fixed (byte* start = bytes)
        {
            for (nint done = 0; done < bytes.Length;)
            {
                nint written = Libc.Syscall(1, file, (nint)start + done, bytes.Length - done, 0, 0, 0);
                if (written > 0) done += written;
                else if (written != -Libc.Interrupted) return;
            }
        }
    }

    /// <summary>Opens a file for reading. The path is a literal, which ends in a NUL.</summary>
    internal static nint Open(ReadOnlySpan<byte> path)
    {
        fixed (byte* name = path) return Libc.Syscall(2, (nint)name, CloseOnExec, 0, 0, 0, 0);
    }

    internal static void Close(nint file) => Libc.Syscall(3, file, 0, 0, 0, 0, 0);

    internal static void Redirect(nint file, nint to) => Libc.Syscall(292, to, file, CloseOnExec, 0, 0, 0);

    internal static bool ClosesOnExec(nint file) => Libc.Syscall(72, file, 1, 0, 0, 0, 0) == 1;

    /// <summary>The device and the inode in one number, or -1 for a file that is not open.</summary>
    internal static long Identity(nint file)
    {
        long* status = stackalloc long[18];
        return Libc.Syscall(5, file, (nint)status, 0, 0, 0, 0) < 0 ? -1 : status[0] << 44 ^ status[1];
    }

    /// <summary>The content of a file, or null if it cannot be read.</summary>
    internal static byte[]? ReadFile(ReadOnlySpan<byte> path)
    {
        nint file = Open(path), count;
        if (file < 0) return null;
        var content = new byte[4096];
        int length = 0;
        do
        {
            if (length == content.Length) Array.Resize(ref content, length * 2);
            fixed (byte* rest = &content[length]) count = Libc.Syscall(0, file, (nint)rest, content.Length - length, 0, 0, 0);
            length += (int)Math.Max(count, 0);
        }
        while (count > 0);
        Close(file);
        Array.Resize(ref content, length);
        return count < 0 ? null : content;
    }

    /// <summary>How many threads the process has memory mappings for: each takes four, and the CLR needs some for itself.</summary>
    internal static int MostThreads() =>
        (int.TryParse(ReadFile("/proc/sys/vm/max_map_count"u8), out int mappings) ? mappings : 65530) / 4 - 2048;

    /// <summary>Sleeps while the word has the value, for at most the nanoseconds if they are not negative. It may return early.</summary>
    internal static void FutexWait(int* word, int value, long nanoseconds)
    {
        long* timeout = stackalloc long[] { nanoseconds / 1_000_000_000, nanoseconds % 1_000_000_000 };
        Libc.Syscall(202, (nint)word, 128, value, nanoseconds < 0 ? 0 : (nint)timeout, 0, 0);
    }

    internal static void FutexWake(int* word) => Libc.Syscall(202, (nint)word, 129, 1, 0, 0, 0);

    internal static nint EpollCreate() => Libc.Syscall(291, CloseOnExec, 0, 0, 0, 0, 0);

    internal static nint EpollAdd(nint epoll, nint file, EpollEvent wanted) => Libc.Syscall(233, epoll, 1, file, (nint)(&wanted), 0, 0);

    internal static void EpollRemove(nint epoll, nint file) => Libc.Syscall(233, epoll, 2, file, 0, 0, 0);

    internal static nint EpollWait(nint epoll, EpollEvent* events, int capacity) => Libc.Syscall(232, epoll, (nint)events, capacity, -1, 0, 0);

    /// <summary>Blocks until the signal comes. False if another cut the wait short.</summary>
    internal static bool AwaitSignal(int signal)
    {
        ulong set = 1ul << (signal - 1);
        return Libc.Syscall(128, (nint)(&set), 0, 0, sizeof(ulong), 0, 0) == signal;
    }

    /// <summary>Sends a signal to the calling thread.</summary>
    internal static void Raise(int signal) =>
        Libc.Syscall(234, Environment.ProcessId, Libc.Syscall(186, 0, 0, 0, 0, 0, 0), signal, 0, 0, 0);
}
