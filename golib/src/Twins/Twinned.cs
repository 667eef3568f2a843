using System;

namespace Golib;

/// <summary>
/// The target of a function value whose code is async. A twin that calls it with <c>CallAsync</c> can be suspended inside it.
/// To any other caller it is a plain function, which blocks its thread.
/// </summary>
sealed class Twinned(Delegate body)
{
    public readonly Delegate Body = body;

    public void Call() => Hold((Func<Work>)Body).GetResult();

    public void Call<A>(A a) => Hold(() => ((Func<A, Work>)Body)(a)).GetResult();

    public void Call<A, B>(A a, B b) => Hold(() => ((Func<A, B, Work>)Body)(a, b)).GetResult();

    public void Call<A, B, C>(A a, B b, C c) => Hold(() => ((Func<A, B, C, Work>)Body)(a, b, c)).GetResult();

    public R Give<R>() => Hold((Func<Work<R>>)Body).GetResult();

    // A twin catches what is thrown in it, so the count is always put back.
    static TWork Hold<TWork>(Func<TWork> call)
    {
        var caller = Goroutine.Current;
        caller.PlainCallers++;
        var done = call();
        caller.PlainCallers--;
        return done;
    }
}

public static partial class Builtin
{
    public static Action Resumable(Func<Work> body) => new Twinned(body).Call;

    public static Action<A> Resumable<A>(Func<A, Work> body) => new Twinned(body).Call;

    public static Action<A, B> Resumable<A, B>(Func<A, B, Work> body) => new Twinned(body).Call;

    public static Action<A, B, C> Resumable<A, B, C>(Func<A, B, C, Work> body) => new Twinned(body).Call;

    public static Func<R> Resumable<R>(Func<Work<R>> body) => new Twinned(body).Give<R>;
}

/// <summary>How a twin calls a function value that may be <c>Resumable</c>.</summary>
public static class ResumableCalls
{
    public static Work CallAsync(this Action function)
    {
        if (function.Target is Twinned twinned) return ((Func<Work>)twinned.Body)();
        function();
        return default;
    }

    public static Work CallAsync<A>(this Action<A> function, A a)
    {
        if (function.Target is Twinned twinned) return ((Func<A, Work>)twinned.Body)(a);
        function(a);
        return default;
    }

    public static Work CallAsync<A, B>(this Action<A, B> function, A a, B b)
    {
        if (function.Target is Twinned twinned) return ((Func<A, B, Work>)twinned.Body)(a, b);
        function(a, b);
        return default;
    }

    public static Work CallAsync<A, B, C>(this Action<A, B, C> function, A a, B b, C c)
    {
        if (function.Target is Twinned twinned) return ((Func<A, B, C, Work>)twinned.Body)(a, b, c);
        function(a, b, c);
        return default;
    }

    public static Work<R> CallAsync<R>(this Func<R> function) =>
        function.Target is Twinned twinned ? ((Func<Work<R>>)twinned.Body)() : new(null, function());
}
