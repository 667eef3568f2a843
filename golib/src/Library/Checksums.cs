using System;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;

namespace Golib;

/// <summary>What <c>hash/crc32</c> has assembly for.</summary>
public static class Checksums
{
    const int Lane = 16, Block = 4 * Lane;

    public static bool CanFold() => Pclmulqdq.IsSupported;

    /// <summary>x to the power, modulo a polynomial. Bits are reversed, and are placed for <see cref="Fold"/> to multiply by.</summary>
    public static ulong Power(uint polynomial, nint power)
    {
        uint remainder = 1u << 31;
        for (nint i = 0; i < power; i++) remainder = (remainder >> 1) ^ ((remainder & 1) * polynomial);
        return (ulong)remainder << 1;
    }

    /// <summary>
    /// Shortens whole blocks of 64 bytes to 16 bytes that leave the same remainder. Each 16 are carried further on by multiplying
    /// their halves with the powers of x that span the distance.
    /// </summary>
    /// <param name="powers">Of 544 and 480, which span a block, and of 160 and 96, which span a lane.</param>
    public static Array16<byte> Fold(uint state, Slice<byte> blocks, Ptr<Array4<ulong>> powers)
    {
        ReadOnlySpan<byte> rest = blocks.Span;
        Vector128<ulong> far = Vector128.Create<ulong>(powers.V[..2]), near = Vector128.Create<ulong>(powers.V[2..]);
        var (a, b, c, d) = (Load(rest, 0) ^ Vector128.CreateScalar((ulong)state), Load(rest, 1), Load(rest, 2), Load(rest, 3));
        for (rest = rest[Block..]; rest.Length >= Block; rest = rest[Block..])
        {
            (a, b) = (Carry(a, far) ^ Load(rest, 0), Carry(b, far) ^ Load(rest, 1));
            (c, d) = (Carry(c, far) ^ Load(rest, 2), Carry(d, far) ^ Load(rest, 3));
        }
        Array16<byte> folded = default;
        (Carry(Carry(Carry(a, near) ^ b, near) ^ c, near) ^ d).AsByte().CopyTo(folded);
        return folded;
    }

    static Vector128<ulong> Load(ReadOnlySpan<byte> block, int lane) => Vector128.Create(block.Slice(lane * Lane, Lane)).AsUInt64();

    static Vector128<ulong> Carry(Vector128<ulong> lane, Vector128<ulong> powers) =>
        Pclmulqdq.CarrylessMultiply(lane, powers, 0x00) ^ Pclmulqdq.CarrylessMultiply(lane, powers, 0x11);
}
