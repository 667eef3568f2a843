namespace Golib;

/// <summary>Go's <c>error</c>.</summary>
[Interface("error")]
public unsafe struct Error(Any value)
{
    readonly object? owner = value.Owner;
    readonly nint bits = value.Bits, itab = value.Table;

    public readonly Any v => new(owner, bits, itab);

    [Method("Error")]
    public Str Message() => ((delegate*<RawPtr, Str>)Any.Method(itab, 0))(new RawPtr(owner, bits));
}

/// <summary>Lets code say <c>err.Error()</c>: C# allows no member with the name of its type.</summary>
public static class ErrorMethods
{
    public static Str Error(this Error error) => error.Message();
}
