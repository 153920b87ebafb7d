using System.Globalization;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace Bunkai;

/// <summary>
/// Lets code compile without the libraries that it imports. Nothing stands in for a library: a method
/// that uses one throws, and the server reports that as missing. Any other error is left as it is.
/// </summary>
internal sealed class Repairs
{
    private static readonly string[] UnknownName = ["CS0012", "CS0103", "CS0234", "CS0246", "CS1061", "CS1069"];
    private static readonly string[] TestLibraries =
    [
        "Xunit", "NUnit", "Microsoft.VisualStudio", "FluentAssertions", "Shouldly", "NFluent", "Moq", "NSubstitute", "FsCheck",
    ];

    private readonly SortedSet<string> absent = [];
    private readonly HashSet<string> filesWithAbsences = [];

    /// <summary>Null if no error is one that a missing library explains.</summary>
    public CSharpCompilation? Mend(CSharpCompilation compilation, List<Diagnostic> errors)
    {
        var unknown = errors.Where(it => UnknownName.Contains(it.Id) && it.Location.IsInSource).ToList();
        foreach (var import in unknown.Select(it => NodeOf(it).FirstAncestorOrSelf<UsingDirectiveSyntax>()).OfType<UsingDirectiveSyntax>())
        {
            if (!TestLibraries.Any($"{import.Name}".StartsWith))
            {
                absent.Add($"{import.Name}");
                filesWithAbsences.Add(import.GlobalKeyword.IsKind(SyntaxKind.GlobalKeyword) ? "" : import.SyntaxTree.FilePath);
            }
        }
        var mended = compilation;
        foreach (var inFile in unknown.Where(it => IsExplained(NodeOf(it))).GroupBy(it => it.Location.SourceTree!))
        {
            var root = Mend(inFile.Key.GetCompilationUnitRoot(), [.. inFile]);
            mended = mended.ReplaceSyntaxTree(inFile.Key, inFile.Key.WithRootAndOptions(root, inFile.Key.Options));
        }
        return mended == compilation ? null : mended;
    }

    public List<string> Complaints(List<Diagnostic> errors)
    {
        List<string> lines = [.. errors.Select(it => $"{PlaceOf(it)}: error {it.Id}: {it.GetMessage(CultureInfo.InvariantCulture)}")];
        return lines.Count > 0 && absent.Count > 0 ? [Absences(), .. lines] : lines;
    }

    private string Absences() => $"{string.Join(" and ", absent)} cannot be found; {Project.LibraryAdvice}";

    private bool IsExplained(SyntaxNode node) =>
        node.AncestorsAndSelf().Any(it => it is UsingDirectiveSyntax or AttributeSyntax)
        || (node.FirstAncestorOrSelf<BaseListSyntax>() is null && MemberAround(node) is not null
            && (IsAmongTests(node) || filesWithAbsences.Overlaps([node.SyntaxTree.FilePath, ""])));

    private CompilationUnitSyntax Mend(CompilationUnitSyntax root, List<Diagnostic> errors)
    {
        var gone = new SyntaxAnnotation();
        var culprits = errors.GroupBy(it => CulpritOf(NodeOf(it))).ToDictionary(it => it.Key, it => it.ToList());
        var marked = root.ReplaceNodes(culprits.Keys, (original, current) =>
            Disarmed(original, culprits[original]) ?? current.WithAdditionalAnnotations(gone));
        return Source.Without(marked, marked.GetAnnotatedNodes(gone));
    }

    /// <summary>The same method, but all that it does is throw. Null for what is better removed.</summary>
    private SyntaxNode? Disarmed(SyntaxNode culprit, List<Diagnostic> errors)
    {
        if (culprit is not BaseMethodDeclarationSyntax method || IsAmongTests(culprit))
        {
            return null;
        }
        var body = method.Body ?? (SyntaxNode?)method.ExpressionBody;
        var isSignatureSound = body is not null && errors.All(it => body.Span.Contains(it.Location.SourceSpan));
        if (!isSignatureSound && method is not ConstructorDeclarationSyntax)
        {
            return null;
        }
        var message = SyntaxFactory.Literal($"{PlaceOf(errors[0])}: {errors[0].GetMessage(CultureInfo.InvariantCulture)}. {Absences()}");
        var refusal = SyntaxFactory.Block(SyntaxFactory.ParseStatement($"throw new global::System.DllNotFoundException({message});"));
        // Without its constructor a class would gain an empty one, and its objects would be half made.
        var kept = isSignatureSound ? method : method.WithParameterList(SyntaxFactory.ParameterList());
        return kept.WithExpressionBody(null).WithSemicolonToken(default).WithBody(refusal)
            .WithTrailingTrivia(method.GetTrailingTrivia().AddRange(Source.LineEndsIn(body ?? method)));
    }

    private static SyntaxNode CulpritOf(SyntaxNode node) =>
        node.AncestorsAndSelf().FirstOrDefault(it => it is UsingDirectiveSyntax or AttributeListSyntax) ?? MemberAround(node) ?? node;

    private static MemberDeclarationSyntax? MemberAround(SyntaxNode node) =>
        node.FirstAncestorOrSelf<MemberDeclarationSyntax>() is { } member and not BaseTypeDeclarationSyntax ? member : null;

    private static bool IsAmongTests(SyntaxNode node) =>
        node.FirstAncestorOrSelf<TypeDeclarationSyntax>()?.HasAnnotation(Source.HadTests) == true;

    private static SyntaxNode NodeOf(Diagnostic error) =>
        error.Location.SourceTree!.GetRoot().FindNode(error.Location.SourceSpan, getInnermostNodeForTie: true);

    private static string PlaceOf(Diagnostic error) =>
        $"{Path.GetFileName(error.Location.SourceTree?.FilePath)}:{error.Location.GetLineSpan().StartLinePosition.Line + 1}";
}
