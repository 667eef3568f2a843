using System;

namespace Golib;

/// <summary>One step from a struct into an embedded field.</summary>
internal sealed record Embedding(StructType Outer, int Index)
{
    public GoType Type => Outer.Fields[Index].Type;
}

/// <summary>A method as a member of one type's method set.</summary>
internal sealed class Selection(GoType receiver, Embedding[] path, Method method)
{
    public readonly GoType Receiver = receiver;

    /// <summary>The embedded fields that the method is promoted through.</summary>
    public readonly Embedding[] Path = path;

    public readonly Method Method = method;

    private nint forData, forValue;

    /// <summary>False if the method needs the address of a receiver that has none.</summary>
    public bool IsCallable => Receiver is PointerType || Array.Exists(Path, static step => step.Type is PointerType) || !Method.HasPointerReceiver;

    /// <summary>The address of a function that takes an interface's data first.</summary>
    public nint ForData => forData != 0 ? forData : forData = Receiver.Packing == Packing.Pointer ? ForValue : Adapter.Emit(this, takesData: true);

    /// <summary>The address of a function that takes the receiver first.</summary>
    public nint ForValue => forValue != 0 ? forValue : forValue = IsDirect ? Method.Clr.MethodHandle.GetFunctionPointer() : Adapter.Emit(this, takesData: false);

    /// <summary>Whether the method itself takes this receiver.</summary>
    public bool IsDirect => Path.Length == 0 && Method.Clr.IsStatic && Method.HasPointerReceiver == Receiver is PointerType;
}
