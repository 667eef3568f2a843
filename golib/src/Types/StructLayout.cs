using System;

namespace Golib;

/// <summary>How Go lays out a struct on amd64.</summary>
internal sealed class StructLayout
{
    public readonly nint[] Offsets;
    public readonly nint Size, PointerBytes;
    public readonly int Align = 1;

    public StructLayout(Field[] fields)
    {
        Offsets = new nint[fields.Length];
        for (int i = 0; i < fields.Length; i++)
        {
            var type = fields[i].Type;
            Align = Math.Max(Align, type.Align);
            Offsets[i] = RoundUp(Size, type.Align);
            Size = Offsets[i] + type.Size;
            if (type.HasPointers) PointerBytes = Offsets[i] + type.PointerBytes;
        }
        // Go pads after a last field of no size, so that its address lies inside the struct.
        if (Size > 0 && fields[^1].Type.Size == 0) Size++;
        Size = RoundUp(Size, Align);
    }

    private static nint RoundUp(nint size, int align) => (size + align - 1) & -align;
}
