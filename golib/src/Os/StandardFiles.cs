namespace Golib;

/// <summary>
/// The CLR starts by duplicating standard input, output and error. With those copies open, a program that closed its
/// end of a pipe would not be seen to, so they are pointed at the null device.
/// </summary>
static class StandardFiles
{
    // The CLR makes its copies among its first few files.
    const int Searched = 32;

    /// <summary>Runs before any Go code. A file that closes on exec cannot have been inherited, so it is the CLR's.</summary>
    public static void DropCopies()
    {
        long input = Kernel.Identity(0), output = Kernel.Identity(1), error = Kernel.Identity(2);
        nint nothing = Kernel.Open("/dev/null"u8);
        if (nothing < 0) return;
        for (int file = 3; file < Searched; file++)
        {
            if (file == nothing || !Kernel.ClosesOnExec(file)) continue;
            long identity = Kernel.Identity(file);
            if (identity == input || identity == output || identity == error) Kernel.Redirect(file, nothing);
        }
        Kernel.Close(nothing);
    }
}
