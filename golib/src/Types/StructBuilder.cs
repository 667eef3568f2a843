using System;
using System.Reflection;
using System.Reflection.Emit;

namespace Golib;

/// <summary>Makes the CLR type of a struct that was built at run time, with the layout that the converter would give it.</summary>
internal static class StructBuilder
{
    private const string Name = "Golib.Structs";

    private static readonly ModuleBuilder module = AssemblyBuilder.DefineDynamicAssembly(new(Name), AssemblyBuilderAccess.Run).DefineDynamicModule(Name);
    private static int count;

    public static Type Build(StructType type)
    {
        var stored = Array.FindAll(type.Fields, static field => field.Storage != null);
        if (stored.Length == 0) return typeof(Unit);
        var arguments = Array.ConvertAll(stored, static field => field.Type.Clr);
        lock (module)
        {
            var builder = module.DefineType($"Struct{++count}", TypeAttributes.Public | TypeAttributes.Sealed | TypeAttributes.SequentialLayout, typeof(ValueType));
            var parameters = builder.DefineGenericParameters(Array.ConvertAll(stored, static field => "T" + field.Storage));
            for (int i = 0; i < stored.Length; i++) builder.DefineField(stored[i].Storage!, parameters[i], FieldAttributes.Public);
            var clr = builder.CreateType().MakeGenericType(arguments);
            TypeTable.Register(clr, type);
            return clr;
        }
    }
}
