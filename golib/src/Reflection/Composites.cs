using System.Text;
using static Golib.Descriptors;

namespace Golib;

/// <summary>Makes types at run time. Each is the same descriptor as its static twin.</summary>
public static class Composites
{
    public static RawPtr Pointer(RawPtr element) => Handle(Type(element).Pointer);

    public static RawPtr Slice(RawPtr element) => Intern(new SliceType(Type(element)));

    public static RawPtr Array(RawPtr element, nint length) => Intern(new ArrayType(Type(element), length));

    public static RawPtr Map(RawPtr key, RawPtr element) => Intern(new MapType(Type(key), Type(element)));

    public static RawPtr Chan(RawPtr element, nint direction) => Intern(new ChanType(Type(element), (ChanDirection)direction));

    public static RawPtr Func(Slice<RawPtr> parameters, Slice<RawPtr> results, bool isVariadic) =>
        Intern(new FuncType(Types(parameters), Types(results), isVariadic));

    /// <summary>The lists have one entry for each field. An exported field has an empty path.</summary>
    public static RawPtr Struct(Slice<Str> names, Slice<Str> paths, Slice<Str> tags, Slice<bool> embedded, Slice<RawPtr> types)
    {
        var fields = new Field[names.Len];
        for (int i = 0; i < fields.Length; i++)
        {
            var name = new Identifier(names[i].ToString(), paths[i].Len == 0 ? null : paths[i].ToString(), null);
            fields[i] = new(name, Type(types[i]), Encoding.Latin1.GetString(tags[i].Span), embedded[i], Storage: "Field" + i);
        }
        return Intern(new StructType(fields));
    }

    private static RawPtr Intern(GoType type) => Handle(TypeTable.Intern(type));

    private static GoType[] Types(Slice<RawPtr> handles) => System.Array.ConvertAll(handles.Span.ToArray(), Type);
}
