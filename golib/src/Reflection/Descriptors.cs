using System;
using System.Runtime.CompilerServices;
using System.Text;

namespace Golib;

/// <summary>Tells Go code about descriptors. A handle to one is a pointer that it owns.</summary>
public static class Descriptors
{
    internal static GoType Type(RawPtr handle) => Unsafe.As<GoType>(handle.Owner)!;

    internal static T Underlying<T>(RawPtr handle) where T : GoType => (T)Type(handle).Underlying;

    internal static RawPtr Handle(GoType? type) => new(type, 0);

    public static RawPtr For<T>() => Handle(TypeOf<T>.Type);

    public static RawPtr Of(Any value) => Handle(value.Type);

    public static RawPtr ById(int id) => Handle(TypeTable.ById(id));

    public static (int Id, byte Kind, Uintptr Size, Uintptr PointerBytes, byte Align, bool IsComparable) Outline(RawPtr handle)
    {
        var type = Type(handle);
        return (type.Id, (byte)type.Kind, new((nuint)type.Size), new((nuint)type.PointerBytes), (byte)type.Align, type.IsComparable);
    }

    public static (Str Text, bool IsNamed, bool IsExported) Naming(RawPtr handle)
    {
        var type = Type(handle);
        var named = (type as PointerType)?.Element ?? type;
        return (Str.From(type.ToString()), type is NamedType or BasicType, named is NamedType { Declaration.Name: { } name } && Identifier.IsExported(name));
    }

    public static Str Name(RawPtr type) => Type(type).ShortName;

    public static Str PackagePath(RawPtr type) => Str.From(Type(type) switch
    {
        NamedType { Package.Path: var path } => path,
        BasicType { Kind: Kind.UnsafePointer } => "unsafe",
        _ => "",
    });

    public static RawPtr Element(RawPtr type) => Handle(Underlying<ContainerType>(type).Element);

    public static RawPtr Key(RawPtr type) => Handle(Underlying<MapType>(type).Key);

    public static nint Length(RawPtr type) => Underlying<ArrayType>(type).Length;

    public static nint Direction(RawPtr type) => (nint)Underlying<ChanType>(type).Direction;

    /// <summary>The parameters' types and then the results'.</summary>
    public static (Slice<RawPtr> Types, nint ParameterCount, bool IsVariadic) Signature(RawPtr type)
    {
        var function = Underlying<FuncType>(type);
        GoType[] parts = [.. function.Parameters, .. function.Results];
        return (Builtin.SliceOf(Array.ConvertAll(parts, Handle)), function.Parameters.Length, function.IsVariadic);
    }

    public static nint FieldCount(RawPtr type) => Underlying<StructType>(type).Fields.Length;

    public static (Str Name, Str PackagePath, Str Tag, bool IsEmbedded, RawPtr Type, Uintptr Offset) Field(RawPtr type, nint index)
    {
        var record = Underlying<StructType>(type);
        var (name, fieldType, tag, isEmbedded, _) = record.Fields[index];
        return (Str.From(name.Name), Str.From(name.PackagePath ?? ""), new(Encoding.Latin1.GetBytes(tag)), isEmbedded, Handle(fieldType), new((nuint)record.Offsets[index]));
    }

    /// <summary>All of an interface's methods, and the exported ones of any other type.</summary>
    public static nint MethodCount(RawPtr type) => Type(type).Underlying is InterfaceType contract ? contract.Slots.Length : Type(type).Methods.Exported.Length;

    public static (Str Name, Str PackagePath, int TypeId) Method(RawPtr type, nint index)
    {
        var method = Type(type).Underlying is InterfaceType contract ? contract.Slots[index] : Type(type).Methods.Exported[index].Method;
        return (Str.From(method.Name.Name), Str.From(method.Name.PackagePath ?? ""), method.Type.Id);
    }

    public static void RequireAlike(RawPtr from, RawPtr to) => StructType.RequireAlike(Type(from), Type(to));

    public static unsafe bool Implements(RawPtr type, RawPtr contract) => Underlying<InterfaceType>(contract).ItabOf(Type(type).Id) != null;
}
