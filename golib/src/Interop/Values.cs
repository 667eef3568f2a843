using System;
using System.Collections.Concurrent;
using System.Reflection;

namespace Golib.Interop;

/// <summary>Puts C#'s values into Go's interfaces, and takes them out.</summary>
public static unsafe class Values
{
    static readonly ConcurrentDictionary<Type, Func<object, Any>> packers = [];
    static readonly ConcurrentDictionary<GoType, Func<Any, object?>> unpackers = [];

    /// <summary>A Go value, or an object of a C# class, as a Go interface whose methods it has. Null is nil.</summary>
    /// <exception cref="InvalidCastException">It lacks a method.</exception>
    public static I As<I>(this object? value) where I : struct
    {
        if (GoTypeOf(typeof(I))?.Underlying is not InterfaceType contract) throw new InvalidCastException($"{typeof(I)} is no Go interface");
        var packed = Pack(value);
        if (packed.Type is { } type && !packed.Is<I>())
        {
            var missing = contract.MissingFrom(type)!;
            throw new InvalidCastException($"{type} does not implement {TypeTable.Of(typeof(I))}: it has no method {missing.Name.Name} of type {missing.Type}");
        }
        return packed.TryAssert<I>().Item1;
    }

    /// <summary>The arguments of a <c>...any</c> parameter.</summary>
    public static Slice<Any> Args(params object?[] values) => Array.ConvertAll(values, Pack);

    /// <summary>What an interface holds: null for nil, a <c>string</c> for Go's, the object that C# put in, or else the boxed Go value.</summary>
    public static object? ToObject(this Any value) => value.Type switch
    {
        null => null,
        var type when HostClass.Made(type) => value.Data.Owner is HostError error ? error.Exception : value.Data.Owner,
        _ when value.TryAssert<Str>() is (var text, true) => text.ToString(),
        var type => unpackers.GetOrAdd(type, static type => Instantiate<Func<Any, object?>>(nameof(Box), type.Clr))(value),
    };

    /// <summary>Null if the CLR type stands for no Go type.</summary>
    internal static GoType? GoTypeOf(Type clr)
    {
        try
        {
            return TypeTable.Of(clr);
        }
        catch (InvalidOperationException)
        {
            return null;
        }
    }

    internal static Any Pack(object? value) => value switch
    {
        null => default,
        string text => Builtin.ToAny<Str>(text),
        GoException thrown => thrown.Error.v,
        Exception thrown => Pack(new HostError(thrown)),
        _ => packers.GetOrAdd(value.GetType(), PackerOf)(value),
    };

    static Func<object, Any> PackerOf(Type clr)
    {
        if (GoTypeOf(clr) != null) return Instantiate<Func<object, Any>>(nameof(Unbox), clr);
        if (clr.IsSZArray && GoTypeOf(clr.GetElementType()!) != null) return Instantiate<Func<object, Any>>(nameof(Share), clr.GetElementType()!);
        if (clr.IsValueType || clr.IsArray || clr.IsSubclassOf(typeof(Delegate))) throw new InvalidCastException($"{clr} stands for no Go type");
        var type = HostClass.Describe(clr);
        return target => new Any(type.PlainItab, new RawPtr(target, 0));
    }

    static D Instantiate<D>(string method, Type argument) where D : Delegate =>
        typeof(Values).GetMethod(method, BindingFlags.Static | BindingFlags.NonPublic)!.MakeGenericMethod(argument).CreateDelegate<D>();

    static Any Unbox<T>(object value) => Builtin.ToAny((T)value);

    static Any Share<T>(object elements) => Builtin.ToAny<Slice<T>>((T[])elements);

    static object? Box<T>(Any value) => value.TryAssert<T>().Item1;
}
