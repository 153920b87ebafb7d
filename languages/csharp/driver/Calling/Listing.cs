using System.Text.Json.Nodes;

namespace Bunkai;

/// <summary>What the solution offers.</summary>
internal sealed class Listing
{
    /// <summary>The judge reads lines of up to 256 KiB.</summary>
    private const int LongestListing = 200_000;

    private readonly Dictionary<string, Type> types = [];
    private readonly Dictionary<string, Constant> constants = [];
    private readonly ILookup<string, Callable> callables;

    public Listing()
    {
        var names = File.ReadLines(Workshop.Names).ToHashSet();
        foreach (var namesakes in Solution.Written.GroupBy(Dialect.Current.NameOf).Where(it => names.Contains(it.Key)))
        {
            foreach (var type in namesakes)
            {
                types[namesakes.Count() == 1 ? namesakes.Key : $"{type.FullName}".Replace('+', '.')] = type;
                Construction.ConstantsOf(type).ForEach(it => constants[it.Source] = it);
            }
        }
        callables = types.SelectMany(it => CallablesOf(it.Key, it.Value)).ToLookup(it => it.Name);
    }

    public bool IsType(string name) => types.ContainsKey(name);

    public IEnumerable<Callable> CallablesNamed(string name) => callables[name];

    public Type TypeNamed(string name) =>
        types.GetValueOrDefault(name) ?? Solution.Written.Find(it => Types.Bare(it.Name) == Types.Bare(name))
            ?? throw new Unfit(name, "a solution that has no such class");

    public Constant ConstantNamed(string name) =>
        constants.GetValueOrDefault(name) ?? throw new Unfit(name, "a solution that has no such constant");

    public JsonObject AsJson()
    {
        JsonArray entries = new([.. callables.SelectMany(it => it).SelectMany(EntriesOf)]);
        if (entries.ToJsonString(Server.Plainly).Length > LongestListing)
        {
            // A verdict matters more than a test to paste.
            entries = new([.. entries.Select(Descriptions.WithoutTypes)]);
        }
        return new() { ["entries"] = entries, ["constants"] = new JsonArray([.. constants.Keys.Select(it => (JsonNode)it)]) };
    }

    private static IEnumerable<Callable> CallablesOf(string name, Type type) =>
        Types.FunctionsOf(type).Select(it => it with { Name = $"{name}.{it.Name}" })
            .Concat(Construction.MakersOf(type).Select(it => it with { Name = name }));

    /// <summary>A function that makes an object is listed twice: for its result, and for that object's methods.</summary>
    private IEnumerable<JsonNode> EntriesOf(Callable callable)
    {
        if (!IsType(callable.Name))
        {
            yield return new Descriptions().OfEntry(callable, made: null);
        }
        if (Shape.Of(callable.Returns) is { Kind: Kind.Own, Concrete: { IsEnum: false } made })
        {
            var entry = new Descriptions().OfEntry(callable, made);
            entry["factory"] = !IsType(callable.Name);
            yield return entry;
        }
    }
}
