namespace Golib;

/// <summary>A pointer, slice, array, channel or map type.</summary>
internal abstract class ContainerType(GoType element) : GoType
{
    public readonly GoType Element = element;
}
