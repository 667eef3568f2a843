using System;
using System.Runtime.CompilerServices;

namespace Golib;

/// <summary>The descriptor of a Go type. Identical types share one, and each fact about it is worked out on first use.</summary>
/// <remarks>Threads may race to work out a fact. They reach equal answers, so none takes a lock.</remarks>
public abstract unsafe class GoType
{
    private Type? clr;
    private int clrSize;
    private string? text;
    private byte[]? name;
    private Packing packing;
    private Itab* itab;
    private MethodSet? methods;
    private ComparisonPlan? plan;
    private ValueOps? ops;
    private PointerType? pointer;

    /// <summary>What Go code sees of this type and of its methods. <see cref="Views"/> keeps them.</summary>
    internal View View, MethodsView;

    /// <summary>A small number that no other type has. Zero for the underlying type of a declared struct.</summary>
    public int Id { get; internal set; }

    public abstract Kind Kind { get; }

    public virtual GoType Underlying => this;

    /// <summary>The size in Go's layout, which programs see.</summary>
    public abstract nint Size { get; }

    public virtual int Align => 8;

    /// <summary>How many leading bytes of Go's layout hold all the pointers.</summary>
    public virtual nint PointerBytes => 8;

    /// <summary>Also whether the CLR type holds references.</summary>
    public bool HasPointers => PointerBytes != 0;

    public virtual bool IsComparable => true;

    /// <summary>One of the CLR types that stand for this type. They all have one layout.</summary>
    public Type Clr => clr ??= MakeClr();

    /// <summary>The size in the CLR's layout, which addressing uses.</summary>
    public int ClrSize => clrSize != 0 ? clrSize : clrSize = RuntimeHelpers.SizeOf(Clr.TypeHandle);

    internal Packing Packing => packing != Packing.Unknown ? packing : packing = InterfaceData.PackingOf(this);

    /// <summary>The itab for <c>any</c>.</summary>
    internal Itab* PlainItab => itab != null ? itab : itab = Itab.Create(this, null);

    internal MethodSet Methods => methods ??= new(this);

    internal ComparisonPlan Plan => plan ??= new(this);

    internal ValueOps Ops => ops ??= ValueOps.For(this);

    internal PointerType Pointer => pointer ??= TypeTable.Intern(new PointerType(this));

    /// <summary>What <c>reflect.Type.Name</c> gives.</summary>
    internal Str ShortName => new(name ??= System.Text.Encoding.UTF8.GetBytes(TypeNames.Short(this)));

    public static GoType Of(Type clr) => TypeTable.Of(clr);

    /// <summary>The text that <c>%T</c> prints.</summary>
    public override string ToString() => text ??= TypeNames.Of(this);

    internal void Adopt(Type type) => clr ??= type;

    /// <summary>A text that identical types, and only they, share.</summary>
    internal abstract string Identity();

    /// <summary>Builds the CLR type of a type that was made at run time.</summary>
    protected virtual Type MakeClr() => throw new InvalidOperationException($"{this} has no CLR type");
}
