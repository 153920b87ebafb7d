using System.Text.Json.Nodes;

namespace Bunkai;

/// <summary>Describes one entry and its types to values.jinja, so that a test to paste can spell them.</summary>
internal sealed class Descriptions
{
    private static readonly string[] ForTheJudge = ["name", "least", "most", "hidden", "property", "factory", "guessed"];

    /// <summary>The solution's own types that the descriptions so far have named.</summary>
    private readonly JsonObject classes = [];

    /// <summary><paramref name="made"/> is the type whose methods can follow the entry.</summary>
    public JsonObject OfEntry(Callable callable, Type? made)
    {
        var entry = Of(callable);
        if (made is not null)
        {
            entry["methods"] = All(Types.MethodsOf(made), method => Of(method, made));
        }
        entry["classes"] = classes;
        return entry;
    }

    public static JsonNode WithoutTypes(JsonNode? entry)
    {
        var plain = new JsonObject(ForTheJudge.Where(key => entry?[key] is not null).ToDictionary(key => key, key => entry?[key]?.DeepClone()));
        if (entry?["methods"] is JsonArray methods)
        {
            plain["methods"] = All(methods, WithoutTypes);
        }
        return plain;
    }

    private JsonObject Of(Callable callable, Type? owner = null) => new()
    {
        ["name"] = callable.Name,
        ["least"] = callable.Slots.Length,
        ["most"] = callable.Slots.Length,
        ["hidden"] = callable.IsHidden,
        ["property"] = callable.IsProperty,
        ["guessed"] = callable.IsGuess,
        ["curried"] = callable.IsCurried,
        ["chains"] = callable.Returns == owner,
        ["form"] = Pieces(callable.Form),
        ["parameters"] = All(callable.Slots, Of),
        ["returns"] = Of(callable.Returns),
    };

    private JsonObject Of(Slot slot)
    {
        var description = Of(slot.Type);
        description["label"] = slot.Name;
        description["gathers"] = slot.Gathers;
        return description;
    }

    private JsonObject Of(Type type)
    {
        var shape = Shape.Of(type);
        var name = Dialect.Current.Spell(shape.Kind == Kind.Own ? shape.Concrete : type);
        if (shape.Kind == Kind.Own && !classes.ContainsKey(name))
        {
            // The place is taken first, since a type may lead back to itself.
            classes[name] = null;
            classes[name] = OfClass(shape.Concrete);
        }
        return new()
        {
            ["kind"] = $"{shape.Kind}".ToLowerInvariant(),
            ["name"] = name,
            ["of"] = All(shape.Parts, Of),
            ["form"] = Dialect.Current.SpellLiteral(type) is { } form ? Pieces(form) : null,
        };
    }

    private JsonObject OfClass(Type type) => new()
    {
        ["name"] = Dialect.Current.NameOf(type),
        ["members"] = All(Construction.MembersOf(type), it => new JsonObject { ["name"] = it.Name, ["source"] = it.Source }),
        ["makers"] = All(Construction.MakersOf(type), it => Of(it)),
        ["adders"] = All(Construction.AddersOf(type), it => Of(it, type)),
        ["settings"] = All(Construction.SettingsOf(type), it => Of(it.Slot)),
        ["initialiser"] = Pieces(Dialect.Current.SpellInitialiser(type, Dialect.Hole)),
        ["shared"] = Types.IsShared(type),
        ["equals"] = Types.HasEquality(type),
        ["readers"] = All(ReadersOf(type), it => new JsonObject { ["name"] = it.Name, ["source"] = it.Source, ["type"] = Of(it.Type) }),
    };

    private static IEnumerable<(string Name, string Source, Type Type)> ReadersOf(Type type) =>
        type.GetFields().Where(it => !it.IsStatic).Select(it => (it.Name, $".{it.Name}", it.FieldType)).Concat(
            Types.MethodsOf(type).Where(it => it.Slots.Length == 0 && !it.IsHidden).Select(it => (it.Name, it.Form, it.Returns)));

    private static JsonArray Pieces(string form) => All(form.Split(Dialect.Hole), it => it);

    private static JsonArray All<T>(IEnumerable<T> items, Func<T, JsonNode?> describe) => new([.. items.Select(describe)]);
}
