namespace Golib;

/// <summary>Go's <c>struct{}</c>.</summary>
[Struct(null)]
public struct Unit;
