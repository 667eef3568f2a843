using System;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using System.Threading;

namespace Golib.Interop;

/// <summary>Gives a C# class a Go type, whose methods are those of its public ones that have Go's types or <c>string</c> in their signatures.</summary>
/// <remarks>
/// It emits what the converter would for <c>type C unsafe.Pointer</c> with methods, so the rest of golib knows no difference.
/// The pointer's owner is the object.
/// </remarks>
static class HostClass
{
    const string Package = "csharp";

    static int count;

    public static bool Made(GoType type) => type is NamedType { Package.Path: Package, Clr.Assembly.IsDynamic: true };

    public static GoType Describe(Type host)
    {
        string name = $"Golib.Hosted{Interlocked.Increment(ref count)}";
        var module = AssemblyBuilder.DefineDynamicAssembly(new(name), AssemblyBuilderAccess.Run).DefineDynamicModule(name);
        var package = module.DefineType("Package", TypeAttributes.Public | TypeAttributes.Abstract | TypeAttributes.Sealed);
        package.SetCustomAttribute(new(typeof(PackageAttribute).GetConstructors()[0], [Package, Package]));
        var wrapper = package.DefineNestedType(name.Replace('.', '_'), TypeAttributes.NestedPublic | TypeAttributes.Sealed | TypeAttributes.SequentialLayout, typeof(ValueType));
        wrapper.SetCustomAttribute(new(typeof(NamedAttribute).GetConstructors()[0], [host.Name]));
        var pointer = wrapper.DefineField("v", typeof(RawPtr), FieldAttributes.Public);

        // Go has no overloads, so a name counts only if one method of it fits.
        var candidates = host.GetMethods(BindingFlags.Public | BindingFlags.Instance).Where(Fits);
        foreach (var namesakes in candidates.GroupBy(method => Mark(method)?.Name ?? method.Name).Where(group => group.Count() == 1))
        {
            Forward(wrapper, pointer, namesakes.Key, namesakes.Single());
        }
        package.CreateType();
        return TypeTable.Of(wrapper.CreateType());
    }

    static bool Fits(MethodInfo method) =>
        !method.IsSpecialName && !method.IsGenericMethod && method.GetBaseDefinition().DeclaringType != typeof(object)
        && Parameters(method).Select(InGo).Concat(Tuples.Parts(InGo(method.ReturnType))).All(type => Values.GoTypeOf(type) != null);

    static void Forward(TypeBuilder wrapper, FieldInfo pointer, string name, MethodInfo target)
    {
        var parameters = Parameters(target);
        var method = wrapper.DefineMethod(name, MethodAttributes.Public | MethodAttributes.Static, InGo(target.ReturnType), [wrapper, .. parameters.Select(InGo)]);
        if (Mark(target) is { Variadic: true })
        {
            method.SetCustomAttribute(new(typeof(MethodAttribute).GetConstructors()[0], [name], [typeof(MethodAttribute).GetField(nameof(MethodAttribute.Variadic))!], [true]));
        }
        var il = method.GetILGenerator();
        il.Emit(OpCodes.Ldarg_0);
        il.Emit(OpCodes.Ldfld, pointer);
        il.Emit(OpCodes.Ldfld, typeof(RawPtr).GetField(nameof(RawPtr.Owner))!);
        for (short i = 1; i <= parameters.Length; i++)
        {
            il.Emit(OpCodes.Ldarg, i);
            if (parameters[i - 1] == typeof(string)) il.Emit(OpCodes.Call, Conversion(typeof(Str)));
        }
        // A call by address reaches a class that is not public. The method is already the object's own override.
        il.Emit(OpCodes.Ldc_I8, (long)target.MethodHandle.GetFunctionPointer());
        il.Emit(OpCodes.Conv_I);
        il.EmitCalli(OpCodes.Calli, CallingConventions.HasThis, target.ReturnType, parameters, null);
        if (target.ReturnType == typeof(string)) il.Emit(OpCodes.Call, Conversion(typeof(string)));
        il.Emit(OpCodes.Ret);
    }

    static MethodAttribute? Mark(MethodInfo method) => method.GetCustomAttribute<MethodAttribute>();

    static Type[] Parameters(MethodInfo method) => Array.ConvertAll(method.GetParameters(), parameter => parameter.ParameterType);

    static Type InGo(Type type) => type == typeof(string) ? typeof(Str) : type;

    static MethodInfo Conversion(Type from) => typeof(Str).GetMethod("op_Implicit", [from])!;
}
