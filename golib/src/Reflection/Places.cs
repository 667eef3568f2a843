using System.Runtime.CompilerServices;
using static Golib.Descriptors;

namespace Golib;

/// <summary>Works on memory whose type is known only at run time.</summary>
public static class Places
{
    public static RawPtr New(RawPtr type) => Type(type).Ops.New();

    public static RawPtr NewArray(RawPtr type, nint length)
    {
        var element = Type(type);
        if (length < 0 || (length > int.MaxValue && element.Size > 0 && length > Heap.MostBytes / element.Size))
        {
            throw RuntimeErrors.Plain("runtime: allocation size out of range");
        }
        return element.Ops.NewArray(length);
    }

    public static void Move(RawPtr type, RawPtr target, RawPtr source)
    {
        // A nil slice converts to an array of no elements.
        if (!source.IsNil || Type(type).Size != 0) Type(type).Ops.Move(ref target.Ref, ref source.Ref);
    }

    public static void MoveArray(RawPtr type, RawPtr target, RawPtr source, nint length) => Type(type).Ops.Move(target, source, length);

    public static void ClearArray(RawPtr type, RawPtr target, nint length) => Type(type).Ops.Clear(target, length);

    public static void Swap(RawPtr type, RawPtr a, RawPtr b) => Type(type).Ops.Swap(a, b);

    public static nint NextCapacity(RawPtr type, nint capacity, nint needed) => Growth.Next(Type(type), capacity, needed);

    public static void CheckSlice(RawPtr type, RawPtr first, nint length) => Pointers.CheckLength("Slice", first, length, Type(type).Size);

    public static RawPtr SmallNumbers() => SmallValues.Of(0);

    public static RawPtr Element(RawPtr type, RawPtr first, nint index) =>
        Type(type).ClrSize == 1 && Type(type).Size == 0 ? first : first.Add(index * Type(type).ClrSize);

    public static RawPtr Field(RawPtr type, RawPtr record, nint index) =>
        Unsafe.As<StructType>(Type(type).Underlying).ClrOffsets[index] is >= 0 and var offset ? record.Add(offset) : Anchor.ZeroSize;

    public static RawPtr Settle(RawPtr type, RawPtr place) => Pointers.Settle(place, Type(type));

    /// <summary>A map, channel or function, as a pointer that it owns.</summary>
    public static RawPtr LoadReference(RawPtr place) => new(place.As<object?>().V, 0);

    public static void StoreReference(RawPtr place, RawPtr value) => place.As<object?>().V = value.Owner;

    public static bool Equal(RawPtr type, RawPtr a, RawPtr b) => Equality.ByPlan(Type(type).Plan, ref a.Ref, ref b.Ref);

    public static Uintptr Hash(RawPtr type, RawPtr place, Uintptr seed) => new((nuint)Hashing.ByPlan(Type(type).Plan, ref place.Ref, seed.v));

    /// <summary>The value in an interface: itself for a pointer or a reference, and for the rest a pointer to it, to be read.</summary>
    public static RawPtr Unpack(Any value)
    {
        var (type, data) = (value.Type!, value.Data);
        return type.Packing switch
        {
            Packing.Bits => (nuint)data.Offset <= byte.MaxValue ? SmallValues.Of((byte)data.Offset) : Builtin.New(data.Offset).Raw,
            Packing.String => Builtin.New(InterfaceData.UnpackString(data)).Raw,
            Packing.Pointer or Packing.Reference when type.Kind is Kind.Struct or Kind.Array => Builtin.New(data).Raw,
            _ => data,
        };
    }

    /// <summary>An interface that holds a pointer or a reference.</summary>
    public static unsafe Any PackDirect(RawPtr type, RawPtr value) =>
        new(Type(type).PlainItab, Type(type).Packing == Packing.Reference ? new(value.Owner, 0) : value);

    /// <summary>An interface that holds the value at a place. It may share the place, unless that can change.</summary>
    public static unsafe Any Pack(RawPtr handle, RawPtr place, bool canChange)
    {
        var type = Type(handle);
        if (canChange && type.Packing == Packing.Boxed)
        {
            var copy = type.Ops.New();
            type.Ops.Move(ref copy.Ref, ref place.Ref);
            place = copy;
        }
        return new(type.PlainItab, InterfaceData.Pack(type, place));
    }

    /// <summary>Assigns to a variable of an interface type, which the value is known to implement.</summary>
    public static void StoreInterface(RawPtr contract, Any value, RawPtr target) => target.As<Any>().V = value.As(Underlying<InterfaceType>(contract));
}
