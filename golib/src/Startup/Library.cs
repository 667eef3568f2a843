using System;
using System.Collections.Concurrent;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>Initialises packages in an application that is not a converted program.</summary>
/// <remarks>
/// In a solution each package's module initialiser leads here. The CLR runs it once, before any of the assembly's code, and
/// holds other threads back meanwhile, so no call needs a check. Its locks are taken from importer to imported, and so cannot deadlock.
/// They hold back goroutines too: an initialiser that may wait for one runs later instead, as a <see cref="PendingPackage"/>.
/// </remarks>
public static class Library
{
    static readonly ConcurrentDictionary<Type, PendingPackage> postponed = [];
    static readonly ConcurrentDictionary<Type, bool> requested = [];

    /// <summary>False in a converted program, which initialises every package itself and owns its process.</summary>
    internal static bool IsHosted { get; } = Assembly.GetEntryAssembly()?.GetName().Name != Linker.AssemblyName("main");

    /// <summary>Initialises a package now, and lets its goroutines run meanwhile. No other thread may use it until this returns.</summary>
    /// <param name="path">The import path.</param>
    public static void Initialise(string path)
    {
        var package = Linker.Package(path) ?? throw new ArgumentException($"the application references no package {path}", nameof(path));
        requested[package] = true;
        Require(package);
    }

    /// <summary>Initialises the packages below one, and then it.</summary>
    /// <param name="package">Its class.</param>
    /// <param name="below">Import paths in Go's order, parted by spaces.</param>
    /// <param name="provideLinks">Offers its functions under their link names.</param>
    /// <param name="initialise">Sets its variables, and calls its <c>init</c> functions.</param>
    public static void Load(Type package, string below, Action? provideLinks, Action? initialise)
    {
        var pending = Postpone(package, below, provideLinks, initialise);
        if (!requested.ContainsKey(package)) pending?.Finish();
    }

    /// <summary>As <see cref="Load"/>, but leaves the package's own initialiser to <see cref="Await"/>.</summary>
    public static PendingPackage? Postpone(Type package, string below, Action? provideLinks, Action? initialise)
    {
        if (!IsHosted) return null;
        provideLinks?.Invoke();
        foreach (string path in below.Split(' ', StringSplitOptions.RemoveEmptyEntries))
        {
            Require(Linker.Package(path) ?? throw new TypeLoadException($"the application lacks the assembly {Linker.AssemblyName(path)}"));
        }
        return initialise == null ? null : postponed[package] = new(initialise);
    }

    /// <summary>Opens each exported function of a postponed package.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Await(PendingPackage? package)
    {
        if (package is { IsDone: false }) package.Finish();
    }

    /// <summary>Gives an exported variable of a postponed package.</summary>
    public static ref T Awaited<T>(PendingPackage? package, ref T variable)
    {
        Await(package);
        return ref variable;
    }

    /// <summary>Gives an exported variable that nothing assigns.</summary>
    public static T Awaited<T>(PendingPackage? package, T value)
    {
        Await(package);
        return value;
    }

    static void Require(Type package)
    {
        RuntimeHelpers.RunModuleConstructor(package.Module.ModuleHandle);
        if (postponed.TryGetValue(package, out var pending)) Await(pending);
    }
}
