using System.Runtime.InteropServices;

namespace Golib;

/// <summary>Calls into the C library. Every call has one shape, so the JIT builds one stub.</summary>
public static unsafe class Libc
{
    internal const int Interrupted = 4;

    static readonly nint syscall = Export("syscall");

    /// <summary>Makes a system call. An error comes back as the negated errno, as the kernel gives it.</summary>
    internal static nint Syscall(nint number, nint a, nint b, nint c, nint d, nint e, nint f)
    {
        nint result = Invoke(syscall, number, a, b, c, d, e, f);
        return result == -1 ? -Marshal.GetLastSystemError() : result;
    }

    /// <summary>Makes a system call, with the results of Go's <c>Syscall6</c>.</summary>
    public static (Uintptr Result, Uintptr Second, Uintptr Errno) Syscall6(Uintptr number, Uintptr a, Uintptr b, Uintptr c, Uintptr d, Uintptr e, Uintptr f)
    {
        Scheduler.CountSystemCall(1);
        nint result = Syscall((nint)number.v, (nint)a.v, (nint)b.v, (nint)c.v, (nint)d.v, (nint)e.v, (nint)f.v);
        Scheduler.CountSystemCall(-1);
        return result is < 0 and >= -4095 ? (new(nuint.MaxValue), default, new((nuint)(-result))) : (new((nuint)result), default, default);
    }

    /// <summary>Calls a function that returns an <c>int</c>. The errno means something only after a failure.</summary>
    public static (int Result, int Errno) Call(Str name, Uintptr a, Uintptr b, Uintptr c, Uintptr d, Uintptr e, Uintptr f)
    {
        nint function = Export(name.ToString());
        int result = (int)Invoke(function, (nint)a.v, (nint)b.v, (nint)c.v, (nint)d.v, (nint)e.v, (nint)f.v);
        return (result, Marshal.GetLastSystemError());
    }

    internal static nint Export(string name) =>
        NativeLibrary.TryGetExport(NativeLibrary.GetMainProgramHandle(), name, out nint address)
            ? address
            : throw RuntimeErrors.Unsupported($"a C library without {name}");

    internal static nint Invoke(nint function, nint a, nint b = 0, nint c = 0, nint d = 0, nint e = 0, nint f = 0, nint g = 0) =>
        ((delegate* unmanaged<nint, nint, nint, nint, nint, nint, nint, nint>)function)(a, b, c, d, e, f, g);
}
