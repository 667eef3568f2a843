namespace Golib;

/// <summary>Go's <c>error</c>.</summary>
[Interface("error")]
public unsafe struct Error(Any value)
{
    public Any v = value;

    [Method("Error")]
    public Str Message() => ((delegate*<RawPtr, Str>)v.Method(0))(v.Data);
}

/// <summary>Lets code say <c>err.Error()</c>: C# allows no member with the name of its type.</summary>
public static class ErrorMethods
{
    public static Str Error(this Error error) => error.Message();
}
