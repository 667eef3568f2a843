using System;

namespace Golib;

// Literals that are too long for one method.
public static partial class Builtin
{
    /// <summary>The elements of the parts, in order.</summary>
    public static T[] Joined<T>(params Func<T[]>[] parts)
    {
        var arrays = Array.ConvertAll(parts, part => part());
        int length = 0;
        foreach (var array in arrays) length += array.Length;
        var whole = new T[length];
        length = 0;
        foreach (var array in arrays)
        {
            array.CopyTo(whole, length);
            length += array.Length;
        }
        return whole;
    }

    /// <summary>The map, once each part has set its entries.</summary>
    public static M Filled<M>(M map, params Action<M>[] parts)
    {
        foreach (var part in parts) part(map);
        return map;
    }

    /// <summary>A constant that C# does not see as one, and so does not store as data.</summary>
    public static T Computed<T>(T value) => value;
}
