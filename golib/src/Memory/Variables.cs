using System.Runtime.CompilerServices;

namespace Golib;

public static partial class Builtin
{
    public static Ptr<T> New<T>() => new(new Box<T>(), 0);

    public static Ptr<T> New<T>(T value) => new(new Box<T>(value), 0);

    /// <summary>The one address that Go gives all variables of no size.</summary>
    public static Ptr<T> NoSize<T>() => Unsafe.SizeOf<T>() > Anchor.ZeroSizeRoom ? New<T>() : Anchor.ZeroSize.As<T>();

    /// <summary>The place of a field that has no size, and so no storage.</summary>
    public static ref T Zero<T>()
    {
        if (Unsafe.SizeOf<T>() > Anchor.ZeroSizeRoom) throw RuntimeErrors.Unsupported($"a field that is an array of over {Anchor.ZeroSizeRoom} values of no size");
        return ref Unsafe.As<byte, T>(ref Anchor.ZeroSize.Ref);
    }

    /// <summary>Returns a value and names it.</summary>
    public static T Keep<T>(T value, out T name) => name = value;

    /// <summary>Gives the second of two values, once both are evaluated.</summary>
    public static U After<T, U>(T first, U second) => second;
}
