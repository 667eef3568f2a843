using System;
using System.Runtime.Intrinsics.X86;

namespace Golib;

/// <summary>What Go's runtime and assembly get from the processor and the kernel.</summary>
public static class Machine
{
    public static (uint A, uint B, uint C, uint D) CpuId(uint leaf, uint subleaf)
    {
        var (a, b, c, d) = X86Base.CpuId((int)leaf, (int)subleaf);
        return ((uint)a, (uint)b, (uint)c, (uint)d);
    }

    /// <summary>The register states that the kernel saves, as XGETBV gives them. The CLR has no such instruction, but has asked it.</summary>
    public static (uint Low, uint High) SavedStates() => (0x3u | (Avx.IsSupported ? 0x4u : 0) | (Avx512F.IsSupported ? 0xe0u : 0), 0);

    /// <summary>Random bits from a generator that the kernel seeded. They are not for keys.</summary>
    public static ulong Random()
    {
        ulong bits = 0;
        System.Random.Shared.NextBytes(System.Runtime.InteropServices.MemoryMarshal.AsBytes(new Span<ulong>(ref bits)));
        return bits;
    }
}
