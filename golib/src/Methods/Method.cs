using System.Reflection;

namespace Golib;

/// <summary>A method of a declared type or of an interface.</summary>
/// <param name="clr">Static, with the receiver first, for a declared type. An instance method for an interface.</param>
internal sealed class Method(Identifier name, MethodInfo clr, bool isVariadic)
{
    public readonly Identifier Name = name;
    public readonly MethodInfo Clr = clr;

    private FuncType? type;

    /// <summary>Without the receiver.</summary>
    public FuncType Type => type ??= TypeTable.Intern(FuncType.Of(Clr, skip: Clr.IsStatic ? 1 : 0, isVariadic));

    public bool HasPointerReceiver => Clr.IsStatic && Clr.GetParameters()[0].ParameterType != Clr.DeclaringType;
}
