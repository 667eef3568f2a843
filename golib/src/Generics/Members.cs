using System.Runtime.CompilerServices;

namespace Golib;

public static partial class Generic
{
    public static nuint SizeOf<T>() => (nuint)TypeOf<T>.Type.Size;

    public static nuint AlignOf<T>() => (nuint)TypeOf<T>.Type.Align;

    public static nuint OffsetOf<T>(nint field) => (nuint)((StructType)TypeOf<T>.Type.Underlying).Offsets[field];

    /// <summary>The address of a method of <typeparamref name="T"/>, which takes the receiver first.</summary>
    /// <param name="name">A literal: the cache compares references.</param>
    /// <param name="package">A literal too: the path of the package that an unexported name belongs to.</param>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static nint Method<T>(string name, string? package)
    {
        for (var known = KnownMethods<T>.First; known != null; known = known.Next)
        {
            if (ReferenceEquals(known.Name, name) && ReferenceEquals(known.Package, package)) return known.Code;
        }
        return Learn(typeof(T), name, package, ref KnownMethods<T>.First);
    }

    // Threads that race here may lose an entry, which is then learnt again.
    private static nint Learn(System.Type type, string name, string? package, ref KnownMethod? first)
    {
        nint code = TypeTable.Of(type).Methods.Find(Identifier.In(name, package, null).Key)!.ForValue;
        first = new(name, package, code, first);
        return code;
    }

    private sealed record KnownMethod(string Name, string? Package, nint Code, KnownMethod? Next);

    private static class KnownMethods<T>
    {
        public static KnownMethod? First;
    }
}
