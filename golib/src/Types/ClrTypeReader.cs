using System;
using System.Reflection;

namespace Golib;

/// <summary>Tells which Go type a CLR type stands for.</summary>
internal static class ClrTypeReader
{
    public static GoType Read(Type clr)
    {
        if (BasicType.For(clr) is { } basic) return basic;
        if (clr == typeof(Any)) return new InterfaceType([]);
        if (clr.BaseType == typeof(MulticastDelegate)) return FuncType.OfDelegate(clr);
        if (clr.IsGenericType && clr.Assembly == typeof(Any).Assembly) return ReadComposite(clr);
        return clr.GetCustomAttribute<GoTypeAttribute>(inherit: false) switch
        {
            { Name: not null } declaration => new NamedType(clr, declaration),
            StructAttribute => new StructType(MemberReader.Fields(clr)),
            InterfaceAttribute => new InterfaceType(MemberReader.InterfaceMethods(clr)),
            _ => throw NotGo(clr),
        };
    }

    private static GoType ReadComposite(Type clr)
    {
        var definition = clr.GetGenericTypeDefinition();
        var arguments = clr.GetGenericArguments();
        var first = TypeTable.Of(arguments[0]);
        if (definition == typeof(Ptr<>)) return new PointerType(first);
        if (definition == typeof(Slice<>)) return new SliceType(first);
        if (definition == typeof(Map<,>)) return new MapType(first, TypeTable.Of(arguments[1]));
        if (definition == typeof(Chan<>)) return new ChanType(first, ChanDirection.Both);
        if (definition == typeof(SendChan<>)) return new ChanType(first, ChanDirection.Send);
        if (definition == typeof(RecvChan<>)) return new ChanType(first, ChanDirection.Receive);
        return new ArrayType(first, ArrayType.LengthOf(clr) ?? throw NotGo(clr));
    }

    private static InvalidOperationException NotGo(Type clr) => new($"{clr} stands for no Go type");
}
