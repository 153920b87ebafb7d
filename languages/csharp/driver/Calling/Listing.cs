using System.Text.Json.Nodes;

namespace Bunkai;

/// <summary>What the solution offers.</summary>
internal sealed class Listing
{
    /// <summary>The judge reads lines of up to 256 KiB.</summary>
    private const int LongestListing = 200_000;

    private readonly Dictionary<string, Type> types = [];
    private readonly Dictionary<string, List<Callable>> callables = [];

    public Listing()
    {
        var names = File.ReadLines(Workshop.Names).ToHashSet();
        foreach (var namesakes in Solution.Written.GroupBy(Dialect.Current.NameOf).Where(it => names.Contains(it.Key)))
        {
            foreach (var type in namesakes)
            {
                types[namesakes.Count() == 1 ? namesakes.Key : $"{type.FullName}".Replace('+', '.')] = type;
            }
        }
    }

    private IEnumerable<Constant> Constants => types.Values.SelectMany(Construction.ConstantsOf);

    public bool IsType(string name) => types.ContainsKey(name);

    public List<Callable> CallablesNamed(string name)
    {
        var owner = IsType(name) ? name : name[..Math.Max(0, name.LastIndexOf('.'))];
        return callables.GetValueOrDefault(name) ?? (callables[name] = IsType(owner) ? [.. CallablesOf(owner).Where(it => it.Name == name)] : []);
    }

    public Type TypeNamed(string name) =>
        types.GetValueOrDefault(name) ?? Solution.Written.Find(it => Types.Bare(it.Name) == Types.Bare(name))
            ?? throw new Unfit(name, "a solution that has no such class");

    public Constant ConstantNamed(string name) =>
        Constants.FirstOrDefault(it => it.Source == name) ?? throw new Unfit(name, "a solution that has no such constant");

    /// <summary>The judge starts many servers for one solution, and only the first need work this out.</summary>
    public string AsJson()
    {
        if (!File.Exists(Workshop.Listing))
        {
            File.WriteAllText(Workshop.Listing, Describe().ToJsonString(Server.Plainly));
        }
        return File.ReadAllText(Workshop.Listing);
    }

    private JsonObject Describe()
    {
        JsonArray entries = new([.. types.Keys.SelectMany(CallablesOf).SelectMany(EntriesOf)]);
        if (entries.ToJsonString(Server.Plainly).Length > LongestListing)
        {
            // A verdict matters more than a test to paste.
            entries = new([.. entries.Select(Descriptions.WithoutTypes)]);
        }
        return new() { ["entries"] = entries, ["constants"] = new JsonArray([.. Constants.Select(it => (JsonNode)it.Source)]) };
    }

    private IEnumerable<Callable> CallablesOf(string name) =>
        Types.FunctionsOf(types[name]).Select(it => it with { Name = $"{name}.{it.Name}" })
            .Concat(Construction.MakersOf(types[name]).Select(it => it with { Name = name }));

    /// <summary>A function that makes an object is listed twice: for its result, and for that object's methods.</summary>
    private IEnumerable<JsonNode> EntriesOf(Callable callable)
    {
        if (!IsType(callable.Name))
        {
            yield return new Descriptions().OfEntry(callable, made: null);
        }
        // A singleton that can be changed would carry one request into the next.
        if (Shape.Of(callable.Returns) is { Kind: Kind.Own, Concrete: { IsEnum: false } made } && !(callable.IsProperty && Types.HasCommands(made)))
        {
            var entry = new Descriptions().OfEntry(callable, made);
            entry["factory"] = !IsType(callable.Name);
            yield return entry;
        }
    }
}
