using System;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>Allocates and copies values of a type that is known only at run time, with the write barriers that they need.</summary>
internal abstract class ValueOps
{
    public abstract RawPtr New();

    public abstract RawPtr NewArray(nint length);

    public abstract Channel NewChannel(nint size);

    public abstract void Move(ref byte target, ref byte source);

    public abstract void Move(RawPtr target, RawPtr source, nint count);

    public abstract void Clear(RawPtr target, nint count);

    public abstract void Swap(RawPtr a, RawPtr b);

    // Types of one layout share their code, which saves compiling it for each.
    public static ValueOps For(GoType type) => For(type.Kind switch
    {
        Kind.Pointer => typeof(RawPtr),
        Kind.Slice => typeof(Slice<byte>),
        Kind.Interface => typeof(Any),
        Kind.Map or Kind.Chan or Kind.Func => typeof(Action),
        Kind.Struct or Kind.Array => type.Clr,
        _ => type.Underlying.Clr,
    });

    public static ValueOps For(Type clr) => (ValueOps)Activator.CreateInstance(typeof(ValueOps<>).MakeGenericType(clr))!;
}

internal sealed class ValueOps<T> : ValueOps
{
    public override RawPtr New() => new(new Box<T>(), 0);

    public override RawPtr NewArray(nint length) => Heap.Allocate<T>(length);

    public override Channel NewChannel(nint size) => new Chan<T>(size);

    public override void Move(ref byte target, ref byte source) => Unsafe.As<byte, T>(ref target) = Unsafe.As<byte, T>(ref source);

    public override void Move(RawPtr target, RawPtr source, nint count) => Heap.Move<T>(target, source, count);

    public override void Clear(RawPtr target, nint count) => Heap.Clear<T>(target, count);

    public override void Swap(RawPtr a, RawPtr b)
    {
        ref T x = ref Unsafe.As<byte, T>(ref a.Ref), y = ref Unsafe.As<byte, T>(ref b.Ref);
        (x, y) = (y, x);
    }
}
