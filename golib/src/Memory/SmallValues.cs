using System.Runtime.InteropServices;

namespace Golib;

/// <summary>The numbers below 256, one to a word, so that a one-byte string or a small number that is only read needs no allocation.</summary>
internal static unsafe class SmallValues
{
    private static readonly nint* table = Fill();

    public static RawPtr Of(byte value) => Anchor.At(table + value);

    private static nint* Fill()
    {
        var words = (nint*)NativeMemory.Alloc(256, (nuint)sizeof(nint));
        for (int i = 0; i < 256; i++) words[i] = i;
        return words;
    }
}
