using System.Text.Json;
using System.Text.Json.Nodes;
using System.Xml;
using System.Xml.Linq;

namespace Bunkai;

/// <summary>What a .csproj or .fsproj says of sources and libraries. What it targets is passed over.</summary>
internal sealed record Project(string File)
{
    public const string LibraryAdvice = "if that is from a package, run `dotnet restore` in the project first";

    private const int MostFoldersUp = 5;

    public string Folder => Files.FolderOf(File);

    /// <summary>The nearest project that a source file lies in.</summary>
    public static Project? Around(string file, string pattern)
    {
        var folder = Path.GetDirectoryName(file);
        for (var up = 0; up < MostFoldersUp && folder is not null; up++, folder = Path.GetDirectoryName(folder))
        {
            var projects = Files.In(folder, pattern).Select(it => new Project(it)).ToList();
            if (projects.Count > 0)
            {
                return projects.Find(it => it.Included("Compile").Contains(file)) ?? projects[0];
            }
        }
        return null;
    }

    /// <summary>The projects that this one needs, each after those that it needs, and then this one.</summary>
    public List<Project> WithReferences(HashSet<Project>? seen = null)
    {
        seen ??= [this];
        var references = Included("ProjectReference").Select(it => new Project(it)).Where(seen.Add);
        return [.. references.SelectMany(it => it.WithReferences(seen)), this];
    }

    public IEnumerable<XElement> Elements(string name)
    {
        try
        {
            return XDocument.Parse(Files.Read(File)).Descendants().Where(it => it.Name.LocalName == name);
        }
        catch (XmlException)
        {
            return [];
        }
    }

    public IEnumerable<string> Included(string item) =>
        Elements(item).SelectMany(it => ((string?)it.Attribute("Include") ?? "").Split(';'))
            .Select(it => Files.Find(Folder, Uri.UnescapeDataString(it))).OfType<string>();

    /// <summary>The packages that have been restored, and the libraries that are named by their paths.</summary>
    public IEnumerable<string> Libraries() =>
        Elements("HintPath").Select(it => Files.Find(Folder, it.Value)).Concat(Restored()).OfType<string>();

    private List<string?> Restored()
    {
        try
        {
            var assets = JsonNode.Parse(Files.Read(Path.Combine(Folder, "obj", "project.assets.json")));
            return [..
                from package in PairsOf(PairsOf(assets?["targets"]).FirstOrDefault().Value)
                from library in PairsOf(package.Value?["runtime"])
                from store in PairsOf(assets?["packageFolders"])
                where library.Key.EndsWith(".dll", StringComparison.Ordinal)
                select Files.Find(store.Key, $"{package.Key}/{library.Key}")];
        }
        catch (Exception error) when (error is JsonException or InvalidOperationException or ArgumentException)
        {
            return [];
        }
    }

    private static JsonObject PairsOf(JsonNode? node) => node as JsonObject ?? [];
}
