using System;
using System.Diagnostics.CodeAnalysis;

namespace Golib;

internal static class FailedAssertion
{
    [DoesNotReturn]
    public static void Throw(Any value, Type asserted, Type from) => throw Error(value.Type, TypeTable.Of(asserted), TypeTable.Of(from));

    public static Exception Error(GoType? actual, GoType asserted, GoType from) =>
        RuntimeErrors.TypeAssertion("interface conversion: " + Explain(actual, asserted, from));

    private static string Explain(GoType? actual, GoType asserted, GoType from)
    {
        if (asserted.Underlying is InterfaceType contract)
        {
            return actual == null ? $"interface is nil, not {asserted}" : $"{actual} is not {asserted}: missing method {contract.MissingFrom(actual)!.Name.Name}";
        }
        string message = $"{from} is {actual?.ToString() ?? "nil"}, not {asserted}";
        if (actual?.ToString() != asserted.ToString()) return message;
        return message + (PackagePath(actual) == PackagePath(asserted) ? " (types from different scopes)" : " (types from different packages)");
    }

    private static string? PackagePath(GoType? type) =>
        type is StructType unnamed ? Array.Find(unnamed.Fields, static field => field.Name.PackagePath != null)?.Name.PackagePath : (type as NamedType)?.Package?.Path;
}
