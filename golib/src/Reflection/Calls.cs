using System;
using System.Runtime.CompilerServices;
using static Golib.Descriptors;

namespace Golib;

/// <summary>Calls and makes functions for package reflect. <see cref="CallStubs"/> describes a frame.</summary>
public static class Calls
{
    public static void Function(RawPtr type, RawPtr function, Slice<RawPtr> frame) => Underlying<FuncType>(type).Stubs.Call(Unsafe.As<Delegate>(function.Owner)!, frame);

    /// <summary>Calls a method of <paramref name="type"/>, numbered as <see cref="Descriptors.Method"/> does.</summary>
    public static void Method(RawPtr type, nint index, Any receiver, Slice<RawPtr> frame)
    {
        if (Type(type).Underlying is InterfaceType contract)
        {
            contract.Slots[index].Type.Stubs.Call(Any.Method(receiver.Table, (int)index), receiver.Data, frame);
            return;
        }
        var selection = Type(type).Methods.Exported[index];
        selection.Method.Type.Stubs.Call(selection.ForData, receiver.Data, frame);
    }

    public static RawPtr Make(RawPtr type, Action<Slice<RawPtr>> body, Any wrapped) =>
        new(Underlying<FuncType>(type).Stubs.Make(body, (Delegate?)wrapped.Data.Owner), 0);

    /// <summary>A method as a function of <paramref name="function"/>'s type, or nil if it needs a wrapper for that.</summary>
    public static RawPtr Declared(RawPtr type, nint index, RawPtr function) => Type(type).Methods.Exported[index] is { IsDirect: true } selection
        ? new(Delegate.CreateDelegate(Type(function).Clr, selection.Method.Clr, throwOnBindFailure: false), 0)
        : default;

    /// <summary>The program counter of a function, or zero for nil.</summary>
    public static Uintptr Entry(RawPtr function) => new(function.Owner is Delegate known ? Symbols.EntryOf(known) : 0);
}
