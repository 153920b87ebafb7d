using System.Runtime.InteropServices;

namespace Bunkai;

/// <summary>The installed .NET. It is sought on each run, since an update moves its folders.</summary>
internal static class Sdk
{
    private static readonly string Runtime = RuntimeEnvironment.GetRuntimeDirectory();
    private static readonly string Root = Path.GetFullPath("../../..", Runtime);

    public static string Host => Environment.ProcessPath ?? "dotnet";

    public static string Folder => Newest(Path.Combine(Root, "sdk")) ?? Root;

    /// <summary>What to compile against: the reference pack, or else the runtime itself.</summary>
    public static IEnumerable<string> StandardLibraries() =>
        Newest(Path.Combine(Root, "packs", "Microsoft.NETCore.App.Ref")) is { } pack
            ? Directory.GetFiles(Path.Combine(pack, "ref"), "*.dll", SearchOption.AllDirectories)
            : Directory.GetFiles(Runtime, "System*.dll").Where(it => !it.Contains(".Native."));

    /// <summary>Logging, options and injection: packages that most SDKs carry for ASP.NET.</summary>
    public static IEnumerable<string> Extensions() =>
        Newest(Path.Combine(Root, "shared", "Microsoft.AspNetCore.App")) is { } folder
            ? Directory.GetFiles(folder, "Microsoft.Extensions.*.dll")
            : [];

    private static string? Newest(string folder) =>
        Directory.Exists(folder) ? Directory.GetDirectories(folder).MaxBy(VersionOf) : null;

    private static Version? VersionOf(string folder) =>
        Version.TryParse(Path.GetFileName(folder).Split('-')[0], out var version) ? version : null;
}
