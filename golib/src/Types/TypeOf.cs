namespace Golib;

/// <summary>The descriptor of <typeparamref name="T"/>. The JIT folds these fields to constants, and the branches on them with it.</summary>
internal static unsafe class TypeOf<T>
{
    public static readonly GoType Type = TypeTable.Of(typeof(T));
    public static readonly int Id = Type.Id;
    public static readonly Kind Kind = Type.Kind;
    public static readonly Packing Packing = Type.Packing;
    public static readonly Itab* PlainItab = Type.PlainItab;
    public static readonly InterfaceType? Interface = Type.Underlying as InterfaceType;
}
