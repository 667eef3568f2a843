using System;

namespace Golib;

/// <summary>
/// Makes run-time panics. Each method returns the exception to throw. The values are of the types of package runtime.
/// A message is text, and reaches Go as UTF-8.
/// </summary>
public static unsafe class RuntimeErrors
{
    /// <summary>A <c>runtime.Error</c> whose text is "runtime error: " and the message.</summary>
    public static Exception Runtime(string message) => Raise("newRuntimeError", message);

    /// <summary>A <c>runtime.Error</c> whose text is the message alone.</summary>
    public static Exception Plain(string message) => Raise("newPlainError", message);

    /// <summary>A <c>*runtime.TypeAssertionError</c> whose text is the message.</summary>
    public static Exception TypeAssertion(string message) => Raise("newTypeAssertionError", message);

    /// <summary>Refuses something that Go allows, by name.</summary>
    public static Exception Unsupported(string what) => Plain($"gosharp: {what} is not supported");

    internal static Any NilPanic() => Make("newPanicNilError", "");

    /// <summary>Go's panic for a fault that the CLR detected, or null if Go has none.</summary>
    internal static PanicState? ForFault(Exception fault) => fault switch
    {
        NullReferenceException => new(Make("newRuntimeError", "invalid memory address or nil pointer dereference"))
        {
            Raisers = ["runtime.panicmem", "runtime.sigpanic"],
            Signal = "[signal SIGSEGV: segmentation violation]\n",
        },
        DivideByZeroException => new(Make("newRuntimeError", "integer divide by zero")) { Raisers = ["runtime.panicdivide"] },
        _ => null,
    };

    static Exception Raise(string constructor, string message) => Builtin.Panic(Make(constructor, message));

    static Any Make(string constructor, string message) =>
        ((delegate*<Str, Any>)Linker.Find("runtime." + constructor))(Str.From(message));
}
