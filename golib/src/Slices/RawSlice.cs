namespace Golib;

/// <summary>A slice of any element type, with the layout of <see cref="Slice{T}"/>.</summary>
public readonly struct RawSlice(object? owner, nint offset, nint length, nint capacity)
{
    public readonly object? Owner = owner;
    public readonly nint Offset = offset;
    public readonly nint Len = length;
    public readonly nint Cap = capacity;

    public RawPtr Data => new(Owner, Offset);
}
