using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using Golib;
using static Golib.Builtin;
using fmt = Go.fmt_;
using os = Go.os_;

namespace Go;

public static unsafe partial class main_ {
    // Output is bytes: invalid UTF-8, NUL and line ends pass unchanged.

    public static void main() {
        fmt.Print(SliceOf(new Any[] { ToAny<Str>(S([
            0xff, 0xfe, 0x00, 0x20, 0xe4, 0xb8, 0x20, 0x6c, 0x66, 0x0a, 0x20, 0x63,
            0x72, 0x6c, 0x66, 0x0d, 0x0a, 0x20, 0xef, 0xbb, 0xbf, 0x20, 0xc3, 0xa9,
            0x0a,
        ])) }));
        os.File.Write(os.Stdout, SliceOf(new byte[] { 0x80, 0xc3, (byte)'\n' }));
        os.File.WriteString(os.Stderr, S([
            0xf0, 0x9f, 0x20, 0x6e, 0x6f, 0x20, 0x6e, 0x65, 0x77, 0x6c, 0x69, 0x6e,
            0x65,
        ]));
    }
}
