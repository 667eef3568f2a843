using System;
using System.Reflection;
using System.Reflection.Emit;

namespace Golib;

/// <summary>Calls and makes functions of a type that is known only at run time.</summary>
/// <remarks>A frame is a list of pointers: to each argument, and then to each result.</remarks>
internal sealed class CallStubs(FuncType type)
{
    private delegate void Caller(Slice<RawPtr> frame, RawPtr receiver, nint code);

    private Caller? functionCaller, methodCaller;
    private DynamicMethod? entry;

    /// <summary>The target of a function that <see cref="Make"/> made.</summary>
    internal sealed class Closure(FuncType type, Action<Slice<RawPtr>> body, Delegate? wrapped)
    {
        /// <summary>The function that it stands for, as far as <c>recover</c> goes. Null for a method.</summary>
        public Delegate? Wrapped => wrapped;

        public Slice<RawPtr> NewFrame()
        {
            var frame = new RawPtr[type.Parameters.Length + type.Results.Length];
            int next = 0;
            foreach (var parameter in type.Parameters) frame[next++] = parameter.Ops.New();
            foreach (var result in type.Results) frame[next++] = result.Ops.New();
            return Builtin.SliceOf(frame);
        }

        public void Run(Slice<RawPtr> frame) => body(frame);
    }

    public void Call(Delegate function, Slice<RawPtr> frame) => (functionCaller ??= EmitCaller(isMethod: false))(frame, new(function, 0), 0);

    /// <summary>Calls an itab entry.</summary>
    public void Call(nint code, RawPtr data, Slice<RawPtr> frame) => (methodCaller ??= EmitCaller(isMethod: true))(frame, data, code);

    /// <summary>A function that hands each call's frame to <paramref name="body"/>.</summary>
    public Delegate Make(Action<Slice<RawPtr>> body, Delegate? wrapped) => (entry ??= EmitEntry()).CreateDelegate(type.Clr, new Closure(type, body, wrapped));

    private Caller EmitCaller(bool isMethod)
    {
        var method = Define(typeof(void), [typeof(Slice<RawPtr>), typeof(RawPtr), typeof(nint)]);
        var il = method.GetILGenerator();
        var frame = il.DeclareLocal(typeof(Slice<RawPtr>));
        il.Emit(OpCodes.Ldarg_0);
        il.Emit(OpCodes.Stloc, frame);
        il.Emit(OpCodes.Ldarg_1);
        if (!isMethod) il.Emit(OpCodes.Ldfld, typeof(RawPtr).GetField(nameof(RawPtr.Owner))!);
        for (int i = 0; i < type.Parameters.Length; i++)
        {
            LoadPlace(il, frame, i);
            il.Emit(OpCodes.Ldobj, type.Parameters[i].Clr);
        }
        if (isMethod)
        {
            il.Emit(OpCodes.Ldarg_2);
            il.EmitCalli(OpCodes.Calli, CallingConventions.Standard, type.ClrResult, [typeof(RawPtr), .. type.ClrParameters], null);
        }
        else
        {
            il.Emit(OpCodes.Callvirt, type.Clr.GetMethod("Invoke")!);
        }
        if (type.Results.Length > 0)
        {
            var results = il.DeclareLocal(type.ClrResult);
            il.Emit(OpCodes.Stloc, results);
            for (int i = 0; i < type.Results.Length; i++)
            {
                LoadPlace(il, frame, type.Parameters.Length + i);
                LoadResultPlace(il, results, i);
                il.Emit(OpCodes.Cpobj, type.Results[i].Clr);
            }
        }
        il.Emit(OpCodes.Ret);
        return method.CreateDelegate<Caller>();
    }

    private DynamicMethod EmitEntry()
    {
        var invoke = type.Clr.GetMethod("Invoke")!;
        var parameters = Array.ConvertAll(invoke.GetParameters(), static parameter => parameter.ParameterType);
        var method = Define(invoke.ReturnType, [typeof(Closure), .. parameters]);
        var il = method.GetILGenerator();
        var frame = il.DeclareLocal(typeof(Slice<RawPtr>));
        il.Emit(OpCodes.Ldarg_0);
        il.Emit(OpCodes.Call, typeof(Closure).GetMethod(nameof(Closure.NewFrame))!);
        il.Emit(OpCodes.Stloc, frame);
        for (int i = 0; i < parameters.Length; i++)
        {
            LoadPlace(il, frame, i);
            il.Emit(OpCodes.Ldarg, (short)(i + 1));
            il.Emit(OpCodes.Stobj, parameters[i]);
        }
        il.Emit(OpCodes.Ldarg_0);
        il.Emit(OpCodes.Ldloc, frame);
        il.Emit(OpCodes.Call, typeof(Closure).GetMethod(nameof(Closure.Run))!);
        if (type.Results.Length > 0)
        {
            var results = il.DeclareLocal(invoke.ReturnType);
            for (int i = 0; i < type.Results.Length; i++)
            {
                LoadResultPlace(il, results, i);
                LoadPlace(il, frame, parameters.Length + i);
                il.Emit(OpCodes.Cpobj, type.Results[i].Clr);
            }
            il.Emit(OpCodes.Ldloc, results);
        }
        il.Emit(OpCodes.Ret);
        return method;
    }

    private void LoadResultPlace(ILGenerator il, LocalBuilder results, int index)
    {
        il.Emit(OpCodes.Ldloca, results);
        if (type.Results.Length == 1) return;
        var tuple = results.LocalType;
        for (; index >= Tuples.Width; index -= Tuples.Width)
        {
            var rest = tuple.GetField("Rest")!;
            il.Emit(OpCodes.Ldflda, rest);
            tuple = rest.FieldType;
        }
        il.Emit(OpCodes.Ldflda, tuple.GetField("Item" + (index + 1))!);
    }

    private static DynamicMethod Define(Type result, Type[] parameters) => new("Call", result, parameters, typeof(CallStubs).Module, skipVisibility: true);

    private static void LoadPlace(ILGenerator il, LocalBuilder frame, int index)
    {
        il.Emit(OpCodes.Ldloc, frame);
        il.Emit(OpCodes.Ldc_I4, index);
        il.Emit(OpCodes.Call, typeof(CallStubs).GetMethod(nameof(Place))!);
    }

    public static ref byte Place(Slice<RawPtr> frame, int index) => ref frame[index].Ref;
}
