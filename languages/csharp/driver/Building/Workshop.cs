namespace Bunkai;

/// <summary>What the compiler leaves in the working folder for the server.</summary>
internal static class Workshop
{
    public const string Source = "source.txt";
    public const string Assembly = "BunkaiSolution.dll";
    /// <summary>A line for each path of a library that is no part of the runtime.</summary>
    public const string Libraries = "libraries.txt";
    /// <summary>A line for each name of a type whose entries may be listed.</summary>
    public const string Names = "names.txt";
    /// <summary>A line for each word of the tests that mention the solution.</summary>
    public const string Hints = "hints.txt";
    public const string Listing = "listing.json";

    /// <summary>Where a collaborator could be of several classes, the tests show which one is meant.</summary>
    public static void NoteHints(string file, string top)
    {
        var tests = Files.Below(top, $"*{Path.GetExtension(file)}")
            .Where(it => it != file && Path.GetRelativePath(top, it).Contains("test", StringComparison.OrdinalIgnoreCase))
            .Select(Files.Read).Where(it => it.Contains($"{Path.GetFileNameWithoutExtension(file)}("));
        File.WriteAllLines(Hints, tests.SelectMany(it => it.Split(" \t\r\n(){}<>,;.=".ToCharArray())).Distinct());
    }

    /// <summary>Notes the libraries for the server, and gives all that there is to compile against.</summary>
    public static List<string> Link(IEnumerable<string> libraries)
    {
        List<string> standard = [.. Sdk.StandardLibraries()];
        var names = standard.Select(Path.GetFileName).ToHashSet();
        List<string> others = [.. libraries.Where(it => names.Add(Path.GetFileName(it)))];
        File.WriteAllLines(Libraries, others);
        return [.. standard, .. others];
    }
}
