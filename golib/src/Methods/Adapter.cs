using System;
using System.Collections.Generic;
using System.Reflection;
using System.Reflection.Emit;

namespace Golib;

/// <summary>Emits a function that finds a method's own receiver, from an interface's data or from an outer value, and calls the method.</summary>
/// <remarks>It belongs to no package's class, so Go's stacks do not show it.</remarks>
internal sealed class Adapter
{
    private static readonly List<DynamicMethod> alive = [];

    private readonly ILGenerator il;
    private readonly LocalBuilder pointer;

    // The receiver so far lies `offset` bytes into what `pointer` points to, or, while `start` is set, into what that loads the address of.
    private Action? start;
    private int offset;

    private Adapter(ILGenerator generator)
    {
        il = generator;
        pointer = il.DeclareLocal(typeof(RawPtr));
    }

    public static nint Emit(Selection selection, bool takesData)
    {
        var target = selection.Method.Clr;
        var rest = Array.ConvertAll(target.GetParameters()[(target.IsStatic ? 1 : 0)..], static parameter => parameter.ParameterType);
        var first = takesData || selection.Receiver is PointerType ? typeof(RawPtr) : selection.Receiver.Clr;
        var method = new DynamicMethod(target.Name, target.ReturnType, [first, .. rest], typeof(Adapter).Module, skipVisibility: true);
        var il = method.GetILGenerator();
        new Adapter(il).LoadReceiver(selection, takesData);
        for (short i = 1; i <= rest.Length; i++) il.Emit(OpCodes.Ldarg, i);
        il.Emit(OpCodes.Call, target);
        il.Emit(OpCodes.Ret);
        lock (alive) alive.Add(method);
        return ClrInternals.AddressOf(method);
    }

    private void LoadReceiver(Selection selection, bool takesData)
    {
        Begin(selection.Receiver, takesData);
        foreach (var step in selection.Path) Enter(step);

        var target = selection.Method.Clr;
        var inner = selection.Path is [.., var last] ? last.Type : selection.Receiver;
        if (selection.Method.HasPointerReceiver)
        {
            if (inner is not PointerType) UpdatePointer(nameof(Inside), offset);
            il.Emit(OpCodes.Ldloca, pointer);
        }
        else
        {
            if (selection is { Path: [], Receiver: PointerType { Element: NamedType named } }) RequireValue(named, selection.Method);
            LoadAddress();
        }
        if (target.IsStatic) il.Emit(OpCodes.Ldobj, target.GetParameters()[0].ParameterType);
    }

    private void Begin(GoType receiver, bool takesData)
    {
        if (receiver is PointerType || (takesData && receiver.Packing == Packing.Boxed))
        {
            il.Emit(OpCodes.Ldarg_0);
            il.Emit(OpCodes.Stloc, pointer);
        }
        else if (takesData)
        {
            var value = il.DeclareLocal(typeof(Str));
            start = () =>
            {
                il.Emit(OpCodes.Ldc_I4, (int)receiver.Packing);
                il.Emit(OpCodes.Ldarg_0);
                il.Emit(OpCodes.Ldloca, value);
                il.Emit(OpCodes.Call, typeof(InterfaceData).GetMethod(nameof(InterfaceData.Place))!);
            };
        }
        else
        {
            start = () => il.Emit(OpCodes.Ldarga_S, (byte)0);
        }
    }

    private void Enter(Embedding step)
    {
        // A field without storage has no size, so any place serves as its own.
        offset += Math.Max(step.Outer.ClrOffsets[step.Index], 0);
        if (step.Type is PointerType)
        {
            LoadAddress();
            il.Emit(OpCodes.Ldobj, typeof(RawPtr));
            il.Emit(OpCodes.Stloc, pointer);
            (start, offset) = (null, 0);
        }
        else if (step.Type.Size == 0 && start == null)
        {
            UpdatePointer(nameof(Nowhere), offset);
            offset = 0;
        }
    }

    private void LoadAddress()
    {
        if (start != null)
        {
            start();
        }
        else
        {
            il.Emit(OpCodes.Ldloca, pointer);
            il.Emit(OpCodes.Call, typeof(RawPtr).GetProperty(nameof(RawPtr.Ref))!.GetMethod!);
        }
        il.Emit(OpCodes.Ldc_I4, offset);
        il.Emit(OpCodes.Add);
    }

    private void UpdatePointer(string helper, int argument)
    {
        il.Emit(OpCodes.Ldloc, pointer);
        il.Emit(OpCodes.Ldc_I4, argument);
        il.Emit(OpCodes.Call, Helper(helper));
        il.Emit(OpCodes.Stloc, pointer);
    }

    private void RequireValue(NamedType type, Method method)
    {
        string name = type.Declaration.Name + (type.Arguments.Length > 0 ? "[...]" : "");
        il.Emit(OpCodes.Ldloc, pointer);
        il.Emit(OpCodes.Ldstr, $"value method {type.Package?.Path}.{name}.{method.Name.Name} called using nil *{name} pointer");
        il.Emit(OpCodes.Call, Helper(nameof(PanicIfNil)));
    }

    private static MethodInfo Helper(string name) => typeof(Adapter).GetMethod(name, BindingFlags.Static | BindingFlags.NonPublic)!;

    private static RawPtr Inside(RawPtr outer, int offset)
    {
        if (outer.IsNil) Throw.NilDereference();
        return outer.Add(offset);
    }

    private static RawPtr Nowhere(RawPtr outer, int offset)
    {
        Inside(outer, offset);
        return Anchor.ZeroSize;
    }

    private static void PanicIfNil(RawPtr receiver, string message)
    {
        if (receiver.IsNil) throw RuntimeErrors.Plain(message);
    }
}
