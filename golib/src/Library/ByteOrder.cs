using System.Runtime.CompilerServices;
using static System.Buffers.Binary.BinaryPrimitives;

namespace Golib;

/// <summary>Integers in slices of bytes, on a little-endian machine. Go's compiler merges the bytes' loads and stores, and the JIT does not.</summary>
public static class ByteOrder
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ushort ReadLittle16(Slice<byte> bytes) => Unsafe.ReadUnaligned<ushort>(ref Start(bytes, sizeof(ushort)));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ushort ReadBig16(Slice<byte> bytes) => ReverseEndianness(ReadLittle16(bytes));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void WriteBig(Slice<byte> bytes, ushort value) => WriteLittle(bytes, ReverseEndianness(value));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static uint ReadLittle32(Slice<byte> bytes) => Unsafe.ReadUnaligned<uint>(ref Start(bytes, sizeof(uint)));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static uint ReadBig32(Slice<byte> bytes) => ReverseEndianness(ReadLittle32(bytes));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void WriteBig(Slice<byte> bytes, uint value) => WriteLittle(bytes, ReverseEndianness(value));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ulong ReadLittle64(Slice<byte> bytes) => Unsafe.ReadUnaligned<ulong>(ref Start(bytes, sizeof(ulong)));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ulong ReadBig64(Slice<byte> bytes) => ReverseEndianness(ReadLittle64(bytes));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void WriteBig(Slice<byte> bytes, ulong value) => WriteLittle(bytes, ReverseEndianness(value));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void WriteLittle<T>(Slice<byte> bytes, T value) => Unsafe.WriteUnaligned(ref Start(bytes, Unsafe.SizeOf<T>()), value);

    // Go's code checks the last index.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static ref byte Start(Slice<byte> bytes, int size) => ref Unsafe.Subtract(ref bytes[size - 1], size - 1);
}
