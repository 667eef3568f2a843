using System;
using System.Collections.Generic;
using System.IO;
using System.Reflection;
using System.Reflection.Metadata;
using System.Reflection.Metadata.Ecma335;
using System.Reflection.PortableExecutable;

namespace Golib;

/// <summary>Finds the Go line of an IL offset: an assembly's embedded symbols give the C# line, and its line tables the rest.</summary>
sealed class SourceMap
{
    static readonly Dictionary<Module, SourceMap> maps = [];
    // The kind of a portable PDB's "async method stepping information".
    static readonly Guid asyncStepping = new("54FD2AC5-E925-401A-9C2A-F94F171072F8");

    // The provider owns the memory that its reader reads.
    readonly MetadataReaderProvider? symbols;
    readonly Dictionary<string, string> tableTexts = [];
    readonly Dictionary<string, LineTable> tables = [];

    SourceMap(MethodBase member)
    {
        var package = member.DeclaringType!;
        while (package.DeclaringType != null) package = package.DeclaringType;
        var holder = package.GetMethod("Lines_", BindingFlags.NonPublic | BindingFlags.Static);
        foreach (var lines in holder?.GetCustomAttributes<LinesAttribute>() ?? []) tableTexts[lines.File] = lines.Table;

        // Read whole, so that no file stays open for the program to find.
        using var image = new PEReader(new MemoryStream(File.ReadAllBytes(member.Module.Assembly.Location)));
        foreach (var entry in image.ReadDebugDirectory())
        {
            if (entry.Type == DebugDirectoryEntryType.EmbeddedPortablePdb) symbols = image.ReadEmbeddedPortablePdbDebugDirectoryData(entry);
        }
    }

    /// <summary>The map of a method's assembly. The caller locks.</summary>
    public static SourceMap Of(MethodBase method) =>
        maps.TryGetValue(method.Module, out var map) ? map : maps[method.Module] = new SourceMap(method);

    /// <summary>The IL offset of a state machine's await, by the number of its state.</summary>
    public int OffsetOfAwait(MethodBase step, int state)
    {
        if (symbols?.GetMetadataReader() is not { } reader) return 0;
        foreach (var handle in reader.GetCustomDebugInformation(MetadataTokens.MethodDefinitionHandle(step.MetadataToken)))
        {
            var information = reader.GetCustomDebugInformation(handle);
            if (reader.GetGuid(information.Kind) != asyncStepping) continue;
            // A handler's offset, then for each await the offsets at which it yields and resumes, and a method.
            var blob = reader.GetBlobReader(information.Value);
            for (blob.ReadInt32(); blob.RemainingBytes > 0; blob.ReadInt32(), blob.ReadCompressedInteger())
            {
                int offset = blob.ReadInt32();
                if (state-- == 0) return offset;
            }
        }
        return 0;
    }

    public GoLine? Find(MethodBase method, int offset)
    {
        if (symbols?.GetMetadataReader() is not { } reader) return null;
        SequencePoint? found = null;
        foreach (var point in reader.GetMethodDebugInformation(MetadataTokens.MethodDefinitionHandle(method.MetadataToken)).GetSequencePoints())
        {
            if (point.Offset > offset && found != null) break;
            if (!point.IsHidden) found = point;
        }
        if (found is not { } statement) return null;
        string file = Path.GetFileName(reader.GetString(reader.GetDocument(statement.Document).Name));
        if (!tables.TryGetValue(file, out var table)) tables[file] = table = new LineTable(tableTexts.GetValueOrDefault(file, ""));
        return table.Find(statement.StartLine);
    }
}
