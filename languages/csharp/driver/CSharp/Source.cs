using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace Bunkai;

/// <summary>A file of C# without its tests: what it declares, and what it mentions.</summary>
internal sealed class Source
{
    public static readonly CSharpParseOptions Options = new(LanguageVersion.Latest, preprocessorSymbols: ["NET", "NETCOREAPP"]);

    /// <summary>Marks a class that had tests, since what else it holds may be their helpers.</summary>
    public static readonly SyntaxAnnotation HadTests = new();

    private static readonly string[] TestAttributes =
    [
        "Fact", "Theory", "Test", "TestCase", "TestCaseSource", "TestMethod", "DataTestMethod", "Property",
        "SetUp", "TearDown", "OneTimeSetUp", "TestInitialize", "TestCleanup", "Given", "When", "Then",
    ];

    public Source(string path, string text, bool isNeighbour)
    {
        Path = path;
        var whole = SyntaxFactory.ParseCompilationUnit(text, options: Options);
        var fixtures = whole.DescendantNodes(IsOutline).Where(IsTest).Select(it => it.Parent!).Distinct();
        var marked = whole.ReplaceNodes(fixtures, (_, it) => it.WithAdditionalAnnotations(HadTests));
        // Only one file may have top-level statements, and only one may describe the assembly.
        Root = Without(marked, marked.DescendantNodes(IsOutline).Where(it =>
            IsTest(it) || (it is GlobalStatementSyntax && isNeighbour) || it is AttributeListSyntax { Parent: CompilationUnitSyntax }));
        var words = Root.DescendantTokens().Where(it => it.IsKind(SyntaxKind.IdentifierToken)).ToList();
        Mentions = [.. words.Select(it => it.ValueText)];
        Takes = [.. words.Where(it => it.Parent?.FirstAncestorOrSelf<ParameterSyntax>() is not null).Select(it => it.ValueText)];
        Types = [.. Root.DescendantNodes(it => it is CompilationUnitSyntax or BaseNamespaceDeclarationSyntax)
            .Where(it => it is BaseTypeDeclarationSyntax or DelegateDeclarationSyntax).Cast<MemberDeclarationSyntax>()];
    }

    public string Path { get; }

    public CompilationUnitSyntax Root { get; }

    public HashSet<string> Mentions { get; }

    /// <summary>The names in its parameters.</summary>
    public HashSet<string> Takes { get; }

    public List<MemberDeclarationSyntax> Types { get; }

    /// <summary>The lines that are left keep their numbers, which errors show.</summary>
    public static CompilationUnitSyntax Without(CompilationUnitSyntax root, IEnumerable<SyntaxNode> nodes)
    {
        List<SyntaxNode> unwanted = [.. nodes];
        var tracked = root.TrackNodes(unwanted);
        foreach (var node in unwanted)
        {
            if (tracked.GetCurrentNode(node) is { } current)
            {
                var spaced = tracked.ReplaceNode(current, current.WithLeadingTrivia(current.GetLeadingTrivia().AddRange(LineEndsIn(current))));
                tracked = spaced.RemoveNode(spaced.GetCurrentNode(node)!, SyntaxRemoveOptions.KeepExteriorTrivia | SyntaxRemoveOptions.KeepUnbalancedDirectives)!;
            }
        }
        return tracked;
    }

    public static IEnumerable<SyntaxTrivia> LineEndsIn(SyntaxNode node) =>
        Enumerable.Repeat(SyntaxFactory.LineFeed, node.ToString().Count(it => it == '\n'));

    private static bool IsOutline(SyntaxNode node) =>
        node is CompilationUnitSyntax or BaseNamespaceDeclarationSyntax or TypeDeclarationSyntax;

    private static bool IsTest(SyntaxNode node) =>
        node is MethodDeclarationSyntax method && method.AttributeLists.SelectMany(it => it.Attributes)
            .Any(it => TestAttributes.Contains(it.Name.GetLastToken().ValueText));
}
