using System;
using System.Reflection;
using System.Reflection.Emit;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>The two facts that golib needs and CoreCLR keeps private. If a release drops one, its first use fails by name.</summary>
internal static class ClrInternals
{
    public static int OffsetOf(FieldInfo field) => GetInstanceFieldOffset(default, field);

    /// <summary>Compiles a method. The address is good for as long as the method is reachable.</summary>
    public static nint AddressOf(DynamicMethod method) => GetMethodDescriptor(method).GetFunctionPointer();

    [UnsafeAccessor(UnsafeAccessorKind.StaticMethod)]
    private static extern int GetInstanceFieldOffset(RuntimeFieldHandle declaring, [UnsafeAccessorType("System.Reflection.RtFieldInfo")] object field);

    [UnsafeAccessor(UnsafeAccessorKind.Method)]
    private static extern RuntimeMethodHandle GetMethodDescriptor(DynamicMethod method);
}
