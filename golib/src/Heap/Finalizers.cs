using System;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>
/// <c>runtime.SetFinalizer</c>. An instance hangs from the owner that it watches and refers back to it, so the two become
/// unreachable together, and the CLR's finalization of the one revives the other.
/// </summary>
public sealed class Finalizers
{
    static readonly ConditionalWeakTable<object, Finalizers> byOwner = [];

    readonly Any pointer;
    Delegate? function;
    // The finalizer of another place in the same owner.
    Finalizers? next;

    Finalizers(Any pointer) => this.pointer = pointer;

    ~Finalizers()
    {
        if (function != null) FinalizerQueue.Finalizers.Add(Run);
    }

    public static void Set(Any pointer, Any finalizer)
    {
        if (pointer.Type?.Kind != Kind.Pointer || pointer.Data.IsNil || !(finalizer.IsNil || Accepts(finalizer, pointer))) throw Misuse(pointer, finalizer);
        var owner = pointer.Data.Owner!;
        if (owner == Anchor.Owner) return;
        lock (byOwner)
        {
            byOwner.TryGetValue(owner, out var first);
            var known = first;
            while (known != null && (known.pointer.Data != pointer.Data || known.function == null)) known = known.next;
            if (finalizer.IsNil)
            {
                known?.Cancel();
                return;
            }
            if (known != null) throw Crash.Fatal("runtime.SetFinalizer: finalizer already set");
            while (first is { function: null }) first = first.next;
            byOwner.AddOrUpdate(owner, new Finalizers(pointer) { function = (Delegate?)finalizer.Data.Owner, next = first });
        }
    }

    static bool Accepts(Any finalizer, Any pointer) =>
        finalizer.Type!.Underlying is FuncType { Parameters: [var parameter], IsVariadic: false }
        && (parameter.Underlying is InterfaceType wanted ? wanted.MissingFrom(pointer.Type!) == null : parameter.Underlying == pointer.Type!.Underlying);

    static Exception Misuse(Any pointer, Any finalizer) => Crash.Fatal("runtime.SetFinalizer: " + (
        pointer.IsNil ? "first argument is nil"
        : pointer.Type!.Kind != Kind.Pointer ? $"first argument is {pointer.Type}, not pointer"
        : pointer.Data.IsNil ? "pointer not in allocated block"
        : finalizer.Type!.Kind != Kind.Func ? $"second argument is {finalizer.Type}, not a function"
        : $"cannot pass {pointer.Type} to finalizer {finalizer.Type}"));

    void Cancel()
    {
        function = null;
        GC.SuppressFinalize(this);
    }

    void Run()
    {
        if (function is not { } call) return;
        function = null;
        var invoke = call.GetType().GetMethod("Invoke")!;
        var argument = typeof(Finalizers).GetMethod(nameof(Argument), BindingFlags.Static | BindingFlags.NonPublic)!
            .MakeGenericMethod(invoke.GetParameters()[0].ParameterType).Invoke(null, [pointer]);
        invoke.Invoke(call, BindingFlags.DoNotWrapExceptions, null, [argument], null);
    }

    // The parameter is an interface, or some type of pointer.
    static T Argument<T>(Any pointer) => pointer.TryAssert<T>() is (var value, true) ? value : InterfaceData.Unpack<T>(pointer.Data);
}
