using System;
using System.Collections.Generic;
using System.Reflection;

namespace Golib;

internal sealed class FuncType(GoType[] parameters, GoType[] results, bool isVariadic) : GoType
{
    private const int MostUsualParameters = 16;

    public readonly GoType[] Parameters = parameters, Results = results;
    public readonly bool IsVariadic = isVariadic;

    private CallStubs? stubs;

    public override Kind Kind => Kind.Func;

    public override nint Size => 8;

    public override bool IsComparable => false;

    public CallStubs Stubs => stubs ??= new(this);

    public Type[] ClrParameters => Array.ConvertAll(Parameters, static type => type.Clr);

    public Type ClrResult => Results.Length switch
    {
        0 => typeof(void),
        1 => Results[0].Clr,
        _ => Tuples.Of(Array.ConvertAll(Results, static type => type.Clr)),
    };

    public static FuncType OfDelegate(Type clr) =>
        Of(clr.GetMethod("Invoke")!, skip: 0, isVariadic: clr.Name.StartsWith("Var", StringComparison.Ordinal));

    /// <summary>The type of a CLR method, without its first <paramref name="skip"/> parameters.</summary>
    public static FuncType Of(MethodInfo method, int skip, bool isVariadic)
    {
        var parameters = new List<GoType>();
        foreach (var parameter in method.GetParameters()[skip..]) parameters.Add(TypeTable.Of(parameter.ParameterType));
        return new(parameters.ToArray(), TypeTable.Of(Tuples.Parts(method.ReturnType)), isVariadic);
    }

    internal override string Identity() => "func " + TypeTable.Ids(Parameters) + (IsVariadic ? "... " : " ") + TypeTable.Ids(Results);

    protected override Type MakeClr()
    {
        Type[] arguments = Results.Length == 0 ? ClrParameters : [.. ClrParameters, ClrResult];
        if (arguments.Length == 0) return typeof(Action);
        string name = $"{(Results.Length == 0 ? "Action" : "Func")}`{arguments.Length}";
        string family = IsVariadic ? "Golib.Var" : Parameters.Length > MostUsualParameters ? "Golib.Wide" : "System.";
        return Type.GetType(family + name)?.MakeGenericType(arguments) ?? throw RuntimeErrors.Unsupported($"a function value with {Parameters.Length} parameters");
    }
}
