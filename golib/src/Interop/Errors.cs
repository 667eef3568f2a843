using System;

namespace Golib.Interop;

/// <summary>Go's errors as exceptions, on request.</summary>
public static class Errors
{
    extension(Error error)
    {
        public bool IsNil => error.v.IsNil;

        /// <exception cref="GoException">The error is not nil.</exception>
        public void OrThrow()
        {
            if (!error.v.IsNil) throw new GoException(error);
        }
    }

    /// <summary>The result before the error.</summary>
    /// <exception cref="GoException">The error is not nil.</exception>
    public static T OrThrow<T>(this (T, Error) results)
    {
        results.Item2.OrThrow();
        return results.Item1;
    }

    /// <summary>The results before the error.</summary>
    /// <exception cref="GoException">The error is not nil.</exception>
    public static (T1, T2) OrThrow<T1, T2>(this (T1, T2, Error) results) => ((results.Item1, results.Item2), results.Item3).OrThrow();

    /// <inheritdoc cref="OrThrow{T1, T2}"/>
    public static (T1, T2, T3) OrThrow<T1, T2, T3>(this (T1, T2, T3, Error) results) =>
        ((results.Item1, results.Item2, results.Item3), results.Item4).OrThrow();

    /// <summary>The C# exception that an error is or wraps, if any.</summary>
    internal static Exception? CauseOf(Any error)
    {
        while (error.TryAssert<Wrapper>() is (var wrapper, true)) error = wrapper.Unwrap().v;
        return error.Type is { } type && HostClass.Made(type) ? error.ToObject() as Exception : null;
    }

    [Interface(null)]
    unsafe struct Wrapper(Any value)
    {
        public Any v = value;

        public Error Unwrap() => ((delegate*<RawPtr, Error>)Any.Method(v.Table, 0))(v.Data);
    }
}

/// <summary>A Go error. If it is or wraps an exception of C#'s, that is the inner exception.</summary>
public sealed class GoException(Error error) : Exception(error.Message(), Errors.CauseOf(error.v))
{
    /// <summary>For <c>errors.Is</c> and the like.</summary>
    public Error Error { get; } = error;
}

/// <summary>An exception as a Go error.</summary>
sealed class HostError(Exception exception)
{
    public readonly Exception Exception = exception;

    public string Error() => Exception.Message;
}
