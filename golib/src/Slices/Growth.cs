using System;

namespace Golib;

/// <summary>The capacities that Go's allocator gives, which programs can see.</summary>
internal static class Growth
{
    private const int PageSize = 8192, HeaderSize = 8, LargestWithoutHeader = 512, LargestSmallObject = 32768 - HeaderSize;

    /// <summary>Below this a capacity doubles. Above it, the factor falls smoothly to 1.25.</summary>
    private const int DoublingLimit = 256;

    private static ReadOnlySpan<ushort> SizeClasses =>
    [
        0, 8, 16, 24, 32, 48, 64, 80, 96, 112, 128, 144, 160, 176, 192, 208, 224, 240, 256, 288, 320, 352, 384, 416, 448, 480, 512,
        576, 640, 704, 768, 896, 1024, 1152, 1280, 1408, 1536, 1792, 2048, 2304, 2688, 3072, 3200, 3456, 4096, 4864, 5376, 6144,
        6528, 6784, 6912, 8192, 9472, 9728, 10240, 10880, 12288, 13568, 14336, 16384, 18432, 19072, 20480, 21760, 24576, 27264,
        28672, 32768,
    ];

    /// <summary>The capacity of a slice that has outgrown <paramref name="capacity"/>.</summary>
    public static nint Next(GoType element, nint capacity, nint needed)
    {
        nint size = element.Size;
        if (needed < 0 || (needed > int.MaxValue && size > 0 && needed > Heap.MostBytes / size)) Throw.Runtime("growslice: len out of range");
        if (size == 0) return needed;
        if (needed > 2 * capacity) capacity = needed;
        else if (capacity < DoublingLimit) capacity *= 2;
        while (capacity < needed) capacity += (capacity + 3 * DoublingLimit) / 4;
        return RoundUp(capacity * size, element.HasPointers) / size;
    }

    /// <summary>The usable size of the block that holds so many bytes.</summary>
    public static nint RoundUp(nint bytes, bool hasPointers = false)
    {
        if (bytes > LargestSmallObject) return (bytes + PageSize - 1) & -PageSize;
        int header = hasPointers && bytes > LargestWithoutHeader ? HeaderSize : 0;
        var classes = SizeClasses;
        int index = 0;
        while (classes[index] < bytes + header) index++;
        return classes[index] - header;
    }
}
