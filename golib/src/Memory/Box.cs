namespace Golib;

/// <summary>A variable on the heap.</summary>
public sealed class Box<T>
{
    public T V;

#pragma warning disable CS8618 // Null is the zero value of maps, channels and functions.
    public Box() { }
#pragma warning restore CS8618

    public Box(T value) => V = value;

    public Ptr<T> Ptr => new(this, 0);
}
