using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace Bunkai;

/// <summary>Chooses the files that a solution needs, so that a project's other katas and tests stay out.</summary>
internal sealed class Neighbours(string file, IEnumerable<string> paths)
{
    private const int MostFiles = 1000;

    private static readonly string[] Doubles = ["Test", "Fake", "Mock", "Stub", "Spy", "Dummy"];

    /// <summary>The nearest come first, since they win where two declare the same type.</summary>
    private readonly List<(string Path, string Text)> texts = [.. paths.Distinct().Where(it => it != file)
        .OrderBy(it => Path.GetRelativePath(Files.FolderOf(file), it).Split(Path.DirectorySeparatorChar).Length)
        .Take(MostFiles).Select(it => (it, Files.Read(it)))];

    private readonly Dictionary<string, Source> parsed = [];

    public IEnumerable<UsingDirectiveSyntax> GlobalUsings(IEnumerable<Source> needed) =>
        Containing(["global using"]).Except(needed).Where(it => !IsForTests(it))
            .SelectMany(it => it.Root.Usings).Where(it => it.GlobalKeyword.IsKind(SyntaxKind.GlobalKeyword));

    /// <summary>The source, the files whose types it mentions or could be passed, and so on.</summary>
    public List<Source> NeededBy(Source source, IEnumerable<string> importedEverywhere)
    {
        List<Source> needed = [source];
        HashSet<string> taken = [];
        for (var next = 0; next < needed.Count; next++)
        {
            var user = needed[next];
            taken.UnionWith(user.Takes);
            taken.UnionWith([.. user.Types.Where(it => BasesOf(it).Any(taken.Contains)).Select(NameOf)]);
            HashSet<string> names = [.. user.Mentions, .. importedEverywhere];
            foreach (var other in Containing(names).Except(needed).ToList())
            {
                var isUsed = other.Types.Any(it => IsVisible(it, names, needed) && NamesOf(it).Any(names.Contains));
                var isPassed = !IsForTests(other) && other.Types.Any(it => BasesOf(it).Intersect(names).Any(taken.Contains));
                if ((isUsed || isPassed) && !other.Types.SelectMany(Claims).Intersect(needed.SelectMany(it => it.Types).SelectMany(Claims)).Any())
                {
                    needed.Add(other);
                }
            }
        }
        return needed;
    }

    private IEnumerable<Source> Containing(HashSet<string> words) =>
        texts.Where(it => words.Any(it.Text.Contains)).Select(it =>
            parsed.GetValueOrDefault(it.Path) ?? (parsed[it.Path] = new Source(it.Path, it.Text, isNeighbour: true)));

    private bool IsForTests(Source source) =>
        Path.GetRelativePath(Files.FolderOf(file), source.Path) is var path && Doubles.Any(path.Contains);

    /// <summary>A type in no namespace would hide a nearer one of its name, and is likelier to be another kata's.</summary>
    private static bool IsVisible(MemberDeclarationSyntax type, HashSet<string> names, List<Source> needed) =>
        type.Parent is BaseNamespaceDeclarationSyntax space
            ? names.Contains(space.Name.GetLastToken().ValueText)
            : !Claims(type).Any() || needed.SelectMany(it => it.Types).All(it => NameOf(it) != NameOf(type));

    /// <summary>A class of extension methods is used without being named.</summary>
    private static IEnumerable<string> NamesOf(MemberDeclarationSyntax type) =>
        type.ChildNodes().OfType<MemberDeclarationSyntax>()
            .Where(IsExtension).Select(NameOf).Concat([NameOf(type), NameOf(type).Replace("Attribute", "")]);

    private static bool IsExtension(MemberDeclarationSyntax member) =>
        member is MethodDeclarationSyntax { ParameterList.Parameters: [var first, ..] } && first.Modifiers.Any(SyntaxKind.ThisKeyword);

    private static IEnumerable<string> BasesOf(MemberDeclarationSyntax type) =>
        (type as BaseTypeDeclarationSyntax)?.BaseList?.Types.Select(it => it.Type.ToString().Split('<')[0].Split('.')[^1]) ?? [];

    /// <summary>The full name of a type, unless other files may have parts of it.</summary>
    private static IEnumerable<string> Claims(MemberDeclarationSyntax type) =>
        type.Modifiers.Any(SyntaxKind.PartialKeyword)
            ? []
            : [$"{(type.Parent as BaseNamespaceDeclarationSyntax)?.Name}.{NameOf(type)}`{(type as TypeDeclarationSyntax)?.Arity}"];

    private static string NameOf(MemberDeclarationSyntax member) => member switch
    {
        BaseTypeDeclarationSyntax type => type.Identifier.ValueText,
        DelegateDeclarationSyntax type => type.Identifier.ValueText,
        MethodDeclarationSyntax method => method.Identifier.ValueText,
        _ => "",
    };
}
