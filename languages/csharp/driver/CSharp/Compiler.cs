using System.Text;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Emit;

namespace Bunkai;

/// <summary>Compiles a file and the neighbours that it needs, with the SDK's own Roslyn.</summary>
internal static class Compiler
{
    private const int MostRepairs = 8;
    private const string AmbiguousName = "CS0104";

    private static readonly string[] ImplicitUsings =
    [
        "System", "System.Collections.Generic", "System.IO", "System.Linq", "System.Net.Http", "System.Threading",
        "System.Threading.Tasks",
    ];

    /// <summary>Gives what stands in the way, if anything does.</summary>
    public static List<string> Compile(string file, string top)
    {
        var projects = Project.Around(file, "*.csproj")?.WithReferences() ?? [];
        var neighbours = new Neighbours(file, projects.Count == 0 ? Files.Below(top, "*.cs") : projects.SelectMany(SourcesOf));
        var source = new Source(file, File.ReadAllText(Workshop.Source), isNeighbour: false);
        var listedUsings = string.Concat(projects.SelectMany(UsingsOf));
        var everywhere = new Source("", listedUsings + string.Concat(neighbours.GlobalUsings([])), isNeighbour: true);
        var sources = neighbours.NeededBy(source, everywhere.Mentions);
        File.WriteAllLines(Workshop.Names, sources.SelectMany(it => it.Mentions).Append("Program"));
        sources.Add(new Source("", listedUsings + string.Concat(neighbours.GlobalUsings(sources)), isNeighbour: true));

        var extensions = sources.Any(it => it.Mentions.Contains("Microsoft")) ? Sdk.Extensions() : [];
        var libraries = Workshop.Link(projects.SelectMany(it => it.Libraries()).Concat(extensions));
        var isProgram = source.Root.Members.OfType<GlobalStatementSyntax>().Any();
        var options = new CSharpCompilationOptions(
            isProgram ? OutputKind.ConsoleApplication : OutputKind.DynamicallyLinkedLibrary,
            optimizationLevel: OptimizationLevel.Release,
            allowUnsafe: true,
            checkOverflow: projects.SelectMany(it => it.Elements("CheckForOverflowUnderflow")).Any(it => it.Value == "true"),
            assemblyIdentityComparer: DesktopAssemblyIdentityComparer.Default);
        var trees = sources.Select(it => CSharpSyntaxTree.Create(it.Root, Source.Options, it.Path, Encoding.UTF8));
        var references = libraries.Select(it => MetadataReference.CreateFromFile(it));
        return Emit(CSharpCompilation.Create(Path.GetFileNameWithoutExtension(Workshop.Assembly), trees, references, options));
    }

    private static List<string> Emit(CSharpCompilation compilation)
    {
        var implied = CSharpSyntaxTree.ParseText(string.Concat(ImplicitUsings.Select(it => $"global using {it};")), Source.Options, "", Encoding.UTF8);
        compilation = compilation.AddSyntaxTrees(implied);
        var repairs = new Repairs();
        for (var round = 0; ; round++)
        {
            using var assembly = File.Create(Workshop.Assembly);
            var result = compilation.Emit(assembly, options: new EmitOptions(debugInformationFormat: DebugInformationFormat.Embedded));
            List<Diagnostic> errors = [.. result.Diagnostics.Where(it => it.Severity == DiagnosticSeverity.Error)];
            if (errors.Any(it => it.Id == AmbiguousName) && compilation.ContainsSyntaxTree(implied))
            {
                // An older project may have a type of its own with a name such as `Task`.
                compilation = compilation.RemoveSyntaxTrees(implied);
            }
            else if (!result.Success && round < MostRepairs && repairs.Mend(compilation, errors) is { } mended)
            {
                compilation = mended;
            }
            else
            {
                return repairs.Complaints(errors);
            }
        }
    }

    /// <summary>A project for .NET Framework lists its files, and any others in its folder are leftovers.</summary>
    private static IEnumerable<string> SourcesOf(Project project) =>
        project.Elements("TargetFrameworkVersion").Any() && project.Included("Compile").Any()
            ? project.Included("Compile")
            : Files.Below(project.Folder, "*.cs").Concat(project.Included("Compile"));

    private static IEnumerable<string> UsingsOf(Project project) =>
        from item in project.Elements("Using")
        where item.Attribute("Include") is not null
        let prefix = item.Attribute("Alias") is { } alias ? $"{alias.Value} =" : item.Attribute("Static") is null ? "" : "static"
        select $"global using {prefix} {item.Attribute("Include")?.Value};";
}
