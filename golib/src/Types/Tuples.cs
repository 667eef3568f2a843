using System;

namespace Golib;

/// <summary>The <c>ValueTuple</c> types that carry several results.</summary>
internal static class Tuples
{
    /// <summary>A longer tuple holds its further parts in a tuple of their own.</summary>
    public const int Width = 7;

    /// <summary>The results that a CLR return type stands for.</summary>
    public static Type[] Parts(Type result)
    {
        if (result == typeof(void)) return [];
        if (result.Namespace != "System" || !result.IsGenericType || !result.IsValueType) return [result];
        var parts = result.GetGenericArguments();
        return parts.Length <= Width ? parts : [.. parts[..Width], .. Parts(parts[Width])];
    }

    public static Type Of(Type[] parts)
    {
        if (parts.Length > Width) parts = [.. parts[..Width], Of(parts[Width..])];
        return Type.GetType($"System.ValueTuple`{parts.Length}", throwOnError: true)!.MakeGenericType(parts);
    }
}
