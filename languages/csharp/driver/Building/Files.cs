using System.Text;

namespace Bunkai;

/// <summary>Finds and reads a project's files, most of which were written on Windows.</summary>
internal static class Files
{
    /// <summary>A solution may lie in a home folder, all of which is not its project.</summary>
    private const int MostFolders = 500;
    private const int LongestSource = 1 << 20;

    private static readonly string[] NotSources = ["bin", "obj", "packages", "node_modules", "target"];
    private static readonly EnumerationOptions Plainly = new()
    {
        MatchCasing = MatchCasing.CaseInsensitive,
        AttributesToSkip = FileAttributes.Hidden | FileAttributes.System,
    };

    public static string FolderOf(string file) => Path.GetDirectoryName(file) ?? file;

    public static IEnumerable<string> In(string folder, string pattern) =>
        Directory.Exists(folder) ? Directory.GetFiles(folder, pattern, Plainly).Order(StringComparer.Ordinal) : [];

    /// <summary>The shallowest come first, and build output is left out.</summary>
    public static IEnumerable<string> Below(string top, string pattern)
    {
        List<string> folders = [top];
        for (var next = 0; next < folders.Count && folders.Count < MostFolders; next++)
        {
            folders.AddRange(Directory.GetDirectories(folders[next], "*", Plainly)
                .Where(it => !NotSources.Contains(Path.GetFileName(it)) && new DirectoryInfo(it).LinkTarget is null)
                .Order(StringComparer.Ordinal));
        }
        return folders.SelectMany(folder => In(folder, pattern));
    }

    /// <summary>The file that a relative path names, whatever its case and its slashes.</summary>
    public static string? Find(string folder, string relative)
    {
        var exact = Path.GetFullPath(relative.Replace('\\', '/'), folder);
        return Existing(exact) is { } found && File.Exists(found) ? found : null;
    }

    /// <summary>A file that cannot be read is as good as empty, and the compiler says what is lacking.</summary>
    public static string Read(string file)
    {
        try
        {
            var length = new FileInfo(file).Length;
            var text = length is 0 or > LongestSource ? "" : File.ReadAllText(file);
            return text.Contains('\uFFFD') ? File.ReadAllText(file, Encoding.Latin1) : text;
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            return "";
        }
    }

    private static string? Existing(string path)
    {
        if (Path.Exists(path))
        {
            return path;
        }
        return Path.GetDirectoryName(path) is { } above && Existing(above) is { } folder && Directory.Exists(folder)
            ? Directory.GetFileSystemEntries(folder, Path.GetFileName(path), Plainly).FirstOrDefault()
            : null;
    }
}
