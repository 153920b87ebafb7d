using System.Diagnostics;
using Microsoft.FSharp.Core;

namespace Bunkai;

/// <summary>Compiles a file, and the files before it that it needs, with the SDK's own fsc.</summary>
internal static class Compiler
{
    private static readonly string[] Options =
    [
        $"--out:{Workshop.Assembly}", "--target:library", "--targetprofile:netcore", "--noframework", "--simpleresolution",
        "--nologo", "--flaterrors", "--warn:0", "--utf8output", "--preferreduilang:en-US", "--debug:embedded", "--optimize+",
        "--nocopyfsharpcore", "--nointerfacedata", "--nooptimizationdata",
        // Older compilers let through indentation that today's refuse.
        "--strict-indentation-",
    ];

    /// <summary>Gives what stands in the way, if anything does.</summary>
    public static List<string> Compile(string file, string top)
    {
        var source = new Source(file, File.ReadAllText(Workshop.Source));
        var projects = ProjectsOf(file, top);
        var sources = WithLoads(source, [file]);
        foreach (var earlier in FilesBefore(file, projects).Reverse().Select(Read))
        {
            if (sources.Any(earlier.IsUsedBy) && sources.All(it => it.Path != earlier.Path))
            {
                sources.Insert(0, earlier);
            }
        }
        File.WriteAllLines(Workshop.Names, source.Mentions);
        var libraries = projects.SelectMany(it => it.Libraries()).Concat(sources.SelectMany(it => it.Libraries));
        var references = Workshop.Link(libraries.Prepend(typeof(Unit).Assembly.Location));
        return Fsc([.. Options, .. references.Select(it => $"-r:{it}"), .. sources.Select(Copy)]);
    }

    /// <summary>An adapter belongs to no project, and may use any. A script belongs to none either, and loads what it needs.</summary>
    private static List<Project> ProjectsOf(string file, string top) =>
        file.EndsWith(".fsx", StringComparison.OrdinalIgnoreCase) ? []
        : Project.Around(file, "*.fsproj")?.WithReferences()
            ?? [.. Files.Below(top, "*.fsproj").Where(_ => IsAdapter(file)).SelectMany(it => new Project(it).WithReferences()).Distinct()];

    private static bool IsAdapter(string file) => Types.Bare(Path.GetFileNameWithoutExtension(file)) == "bunkaiadapter";

    /// <summary>In F#, a file can use only those before it.</summary>
    private static IEnumerable<string> FilesBefore(string file, List<Project> projects) =>
        projects.SelectMany(it => it.Included("Compile")).TakeWhile(it => it != file).Distinct()
            .Where(it => it.EndsWith(".fs", StringComparison.OrdinalIgnoreCase));

    private static List<Source> WithLoads(Source source, HashSet<string> seen) =>
        [.. source.Loads.Where(seen.Add).SelectMany(it => WithLoads(Read(it), seen)), source];

    /// <summary>An entry point would have to come last.</summary>
    private static Source Read(string file) => new(file, Files.Read(file).Replace("[<EntryPoint>]", ""));

    private static string Copy(Source source, int position)
    {
        var copy = $"source{position}.fs";
        File.WriteAllText(copy, source.Text);
        return copy;
    }

    private static List<string> Fsc(string[] arguments)
    {
        // Windows limits the length of a command.
        File.WriteAllLines("arguments.txt", arguments);
        var start = new ProcessStartInfo(Sdk.Host, [Path.Combine(Sdk.Folder, "FSharp", "fsc.dll"), "@arguments.txt"])
        {
            RedirectStandardError = true,
            Environment = { ["DOTNET_gcServer"] = "0", ["DOTNET_TieredPGO"] = "0" },
        };
        using var fsc = Process.Start(start)!;
        var said = fsc.StandardError.ReadToEnd().Replace(Environment.CurrentDirectory + Path.DirectorySeparatorChar, "");
        fsc.WaitForExit();
        if (fsc.ExitCode == 0)
        {
            return [];
        }
        List<string> complaints = [.. said.Replace('\u001d', ' ').Split('\n', StringSplitOptions.RemoveEmptyEntries | StringSplitOptions.TrimEntries).DefaultIfEmpty("fsc gave no reason")];
        return said.Contains("FS0039: The namespace") ? [$"a namespace cannot be found; {Project.LibraryAdvice}", .. complaints] : complaints;
    }
}
