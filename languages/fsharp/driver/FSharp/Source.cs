using System.Text.RegularExpressions;

namespace Bunkai;

/// <summary>
/// A file of F#, made fit for a library and rid of its tests. Parsing would take as long as compiling, so
/// this goes by the layout, which in F# tells where a declaration ends. Signatures come from reflection.
/// </summary>
internal sealed class Source
{
    private static readonly Regex TestImport = new(@"^\s*open\s+(global\.)?(Xunit|NUnit|FsUnit|Expecto|Fuchu|FsCheck|Hedgehog|Swensen|Microsoft\.VisualStudio)\b");
    private static readonly Regex TestCode = new(
        @"\[<\s*([\w.]+\.)?(Fact|Theory|Test|Tests|TestCase|TestFixture|TestClass|Property|Properties)\b|\b(Assert|Expect|Check|Arb|Gen|Prop)\.\w|\|>\s*should\b|\btest\s*<@|\btest(Case|List|Property)\s+""|\s=!\s|\brunTests");
    private static readonly Regex Declaration = new(@"^\s*(\[<|(let|type|do|open|module|exception)\b|[A-Z][\w.]*[ (])");
    private static readonly Regex ModuleStart = new(@"^\s*(\[<.*>\]\s*)?module\b[^=]*=\s*(//.*)?$");
    private static readonly Regex Header = new(@"\A(\s|//.*|\(\*(?s:.*?)\*\)|#.*|\[<.*?>\])*(namespace\s|module\s[^=\n]*(\n|\z))", RegexOptions.NonBacktracking);
    private static readonly Regex Directive = new(@"^\s*#(?<name>load|r|I|time|!)(?![a-z])(\s*@?""(?<path>[^""]*)"")*");
    private static readonly Regex Scope = new(@"^\s*(\[<.*>\]\s*)?(module|namespace)\s+((rec|private|internal|public)\s+)*([\w.]*\.)?(``(?<name>[^`]+)``|(?<name>\w+))", RegexOptions.Multiline);
    private static readonly Regex Word = new(@"``(?<word>[^`]+)``|(?<word>\w+)");

    private readonly string[] lines;
    private readonly string module;

    public Source(string path, string text)
    {
        Path = path;
        lines = text.ReplaceLineEndings("\n").Split('\n');
        var stem = System.IO.Path.GetFileNameWithoutExtension(path).Replace('.', '_');
        module = Header.IsMatch(string.Join('\n', lines)) || stem.Length == 0 ? "" : char.ToUpperInvariant(stem[0]) + stem[1..];
        (Loads, Libraries) = (PathsAfter("load"), PathsAfter("r"));
        if (lines.Any(TestImport.IsMatch))
        {
            DropTests(0, lines.Length);
        }
        Mentions = [module, .. lines.SelectMany(it => Word.Matches(it)).Select(it => it.Groups["word"].Value)];
        Scopes = [module, .. Scope.Matches(text).Select(it => it.Groups["name"].Value)];
    }

    public string Path { get; }

    public List<string> Loads { get; }

    public List<string> Libraries { get; }

    public HashSet<string> Mentions { get; }

    /// <summary>The last names of its modules and namespaces.</summary>
    public HashSet<string> Scopes { get; }

    /// <summary>The compiler's messages still name the lines of the file itself.</summary>
    public string Text => (module.Length == 0 ? "" : $"module ``{module}``\n")
        + $"# 1 \"{System.IO.Path.GetFileName(Path).Replace("\"", "")}\"\n"
        + string.Join('\n', lines.Select(it => Directive.IsMatch(it) ? "" : it));

    public bool IsUsedBy(Source other) => Mentions.Contains("AutoOpen") || Scopes.Any(it => it.Length > 0 && other.Mentions.Contains(it));

    private List<string> PathsAfter(string directive) =>
        [.. lines.Select(it => Directive.Match(it)).Where(it => it.Groups["name"].Value == directive)
            .SelectMany(it => it.Groups["path"].Captures).Select(it => Files.Find(Files.FolderOf(Path), it.Value)).OfType<string>()];

    private void DropTests(int start, int end)
    {
        for (var first = start; first < end;)
        {
            var after = EndOfDeclaration(first, end);
            var body = Array.FindIndex(lines, first, after - first, ModuleStart.IsMatch) + 1;
            if (body > 0 && IndentOf(body - 1) == IndentOf(first))
            {
                DropTests(body, after);
            }
            else if (IsCode(first) && lines[first..after].Any(it => TestImport.IsMatch(it) || TestCode.IsMatch(it.Split("//")[0])))
            {
                // A module must not be left empty.
                var indent = IndentOf(first);
                Array.Fill(lines, "", first, after - first);
                lines[first] = indent == 0 ? "" : $"{new string(' ', indent)}do ()";
            }
            first = after;
        }
    }

    private int EndOfDeclaration(int first, int end)
    {
        var (next, awaitsItsSubject) = (first + 1, IsAttribute(first));
        for (; IsCode(first) && next < end; next++)
        {
            if (IsCode(next) && IndentOf(next) <= IndentOf(first))
            {
                if (!awaitsItsSubject && Declaration.IsMatch(lines[next]))
                {
                    break;
                }
                awaitsItsSubject = IsAttribute(next);
            }
        }
        return next;
    }

    private bool IsCode(int line) => lines[line].Trim() is { Length: > 0 } code && !code.StartsWith("//", StringComparison.Ordinal);

    private bool IsAttribute(int line) => lines[line].Split("//")[0].Trim() is ['[', '<', .., '>', ']'];

    private int IndentOf(int line) => lines[line].Length - lines[line].TrimStart().Length;
}
