using System;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>The owner of all memory that does not move: a pointer to it holds its distance from one pinned object.</summary>
/// <remarks>No reference may be stored through such a pointer, since the JIT takes it for part of the heap and picks the unchecked write barrier.</remarks>
public static unsafe class Anchor
{
    /// <summary>The anchor's own bytes are where values of no size live. The CLR gives each of them a byte or more.</summary>
    internal const int ZeroSizeRoom = 4096;

    public static readonly object Owner = GC.AllocateArray<byte>(ZeroSizeRoom, pinned: true);

    /// <summary>The address that offset 0 stands for.</summary>
    public static readonly nint Base = (nint)Unsafe.AsPointer(ref Unsafe.As<RawData>(Owner).First);

    /// <summary>The address of every value of no size.</summary>
    public static RawPtr ZeroSize
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get => new(Owner, RawData.ArrayStart);
    }

    /// <summary>A pointer to memory that does not move. Address 0 is nil.</summary>
    public static RawPtr At(void* address) => address == null ? default : new(Owner, (nint)address - Base);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static bool IsZeroSize(ref byte place) => (nuint)((nint)Unsafe.AsPointer(ref place) - Base) < ZeroSizeRoom;
}
