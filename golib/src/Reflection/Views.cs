using System;
using System.Collections.Generic;
using System.Threading;

namespace Golib;

/// <summary>A pointer to a Go value that describes part of a descriptor.</summary>
internal struct View
{
    public RawPtr Pointer;
    public volatile bool IsComplete;
}

/// <summary>Keeps the values of package internal/abi that stand for descriptors, and the names that they refer to by number.</summary>
/// <remarks>Views form cycles, so a group of them is drafted under one lock and published together.</remarks>
public static class Views
{
    private static readonly List<GoType> drafts = [];
    private static RawPtr[] names = new RawPtr[256];
    private static int nameCount;

    /// <summary>Nil until it is complete.</summary>
    public static RawPtr Of(RawPtr type) => Descriptors.Type(type) is { View.IsComplete: true } known ? known.View.Pointer : default;

    /// <summary>Runs code that calls <see cref="Draft"/> and <see cref="SetDraft"/>.</summary>
    public static void Build(Action build)
    {
        lock (drafts)
        {
            try
            {
                build();
                foreach (var type in drafts) type.View.IsComplete = true;
            }
            finally
            {
                foreach (var type in drafts)
                {
                    if (!type.View.IsComplete) type.View.Pointer = default;
                }
                drafts.Clear();
            }
        }
    }

    public static RawPtr Draft(RawPtr type) => Descriptors.Type(type).View.Pointer;

    public static void SetDraft(RawPtr type, RawPtr view)
    {
        Descriptors.Type(type).View.Pointer = view;
        drafts.Add(Descriptors.Type(type));
    }

    public static RawPtr Methods(RawPtr type) => Descriptors.Type(type) is { MethodsView.IsComplete: true } known ? known.MethodsView.Pointer : default;

    /// <summary>The first view that is offered stays.</summary>
    public static void OfferMethods(RawPtr type, RawPtr view)
    {
        ref var methods = ref Descriptors.Type(type).MethodsView;
        lock (drafts)
        {
            if (!methods.IsComplete) methods.Pointer = view;
            methods.IsComplete = true;
        }
    }

    /// <summary>Gives a pointer a number, from 1.</summary>
    public static int Register(RawPtr name)
    {
        lock (drafts)
        {
            var table = names;
            if (++nameCount == table.Length) Array.Resize(ref table, 2 * nameCount);
            table[nameCount] = name;
            Volatile.Write(ref names, table);
            return nameCount;
        }
    }

    public static RawPtr Registered(int number) => names[number];
}
