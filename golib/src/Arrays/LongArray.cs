using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>An array whose length is a multiple of 256. <typeparamref name="TBlocks"/> is <c>[N/256][256]T</c>.</summary>
public struct LongArray<T, TBlocks>
{
    public TBlocks Blocks;

    [UnscopedRef]
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public ref T At(nint index) => ref Indexing.In(ref Unsafe.As<TBlocks, T>(ref Blocks), index, Unsafe.SizeOf<TBlocks>() / Unsafe.SizeOf<T>());

    [UnscopedRef]
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public ref T At(ulong index) => ref Indexing.In(ref Unsafe.As<TBlocks, T>(ref Blocks), index, Unsafe.SizeOf<TBlocks>() / Unsafe.SizeOf<T>());
}

/// <summary>Any other array of over 256 elements. <typeparamref name="TRest"/> is <c>[N%256]T</c>.</summary>
public struct LongArray<T, TBlocks, TRest>
{
    public TBlocks Blocks;
    public TRest Rest;

    private static nint Length => (Unsafe.SizeOf<TBlocks>() + Unsafe.SizeOf<TRest>()) / Unsafe.SizeOf<T>();

    [UnscopedRef]
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public ref T At(nint index) => ref Indexing.In(ref Unsafe.As<LongArray<T, TBlocks, TRest>, T>(ref this), index, Length);

    [UnscopedRef]
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public ref T At(ulong index) => ref Indexing.In(ref Unsafe.As<LongArray<T, TBlocks, TRest>, T>(ref this), index, Length);
}
