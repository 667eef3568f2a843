using System.Runtime.CompilerServices;
using static Golib.LayoutMap;

namespace Golib;

/// <summary>An interface value as Go's two words, in a struct or an array of unsafe code's. The first is only a token for the type.</summary>
internal static class InterfaceWords<T>
{
    private static readonly GoType type = TypeTable.Of(typeof(T));

    public static readonly bool Fits = type is { Size: 16, Kind: Kind.Struct or Kind.Array }
        && Find(type, 0, inGo: true, static word => word.Kind is Kind.UnsafePointer or Kind.Uintptr) != null
        && Find(type, 8, inGo: true, static word => word.Kind is Kind.UnsafePointer or Kind.Uintptr or Kind.Pointer) != null;

    private static readonly (Content Content, nint Offset) first = Fits ? Locate(type, 0) : default, second = Fits ? Locate(type, 8) : default;

    public static T Split(Any value)
    {
        T words = default!;
        if (value.Type is not { } held) return words;
        Store(ref words, first, Descriptors.Handle(held));
        Store(ref words, second, IsDirect(held) ? value.Data : Places.Unpack(value));
        return words;
    }

    public static Any Join(ref T words)
    {
        var (token, data) = (Load(ref words, first), Load(ref words, second));
        if (token.IsNil) return default;
        if (token.Owner is not GoType held) throw RuntimeErrors.Unsupported("making an interface from a type word that no interface gave");
        return IsDirect(held) ? Places.PackDirect(token, data) : Places.Pack(token, data, canChange: false);
    }

    private static bool IsDirect(GoType held) => held.Packing is Packing.Pointer or Packing.Reference;

    private static void Store(ref T words, (Content Content, nint Offset) word, RawPtr value)
    {
        ref T place = ref Unsafe.AddByteOffset(ref words, word.Offset);
        if (word.Content == Content.Pointer) Unsafe.As<T, RawPtr>(ref place) = value;
        else Unsafe.As<T, nuint>(ref place) = Pointers.Address(value);
    }

    private static RawPtr Load(ref T words, (Content Content, nint Offset) word)
    {
        ref T place = ref Unsafe.AddByteOffset(ref words, word.Offset);
        return word.Content == Content.Pointer ? Unsafe.As<T, RawPtr>(ref place) : Pointers.FromAddress(Unsafe.As<T, nuint>(ref place));
    }
}
