using System.Collections;
using System.Runtime.CompilerServices;
using System.Text.Json.Nodes;

namespace Bunkai;

/// <summary>Turns what a solution gives into what JSON can carry.</summary>
internal sealed class Results
{
    private const int DeepestValue = 8;

    /// <summary>The values that enclose the one in hand, so that a cycle ends in null.</summary>
    private readonly HashSet<object> within = new(ReferenceEqualityComparer.Instance);

    public JsonNode? Of(object? given) => (given is null ? null : Dialect.Current.Unwrap(given)) switch
    {
        null => null,
        bool truth => truth,
        double real when !double.IsFinite(real) => $"{real}",
        float real when !float.IsFinite(real) => $"{real}",
        var value when Shape.Of(value.GetType()).Kind is Kind.Whole or Kind.Real => JsonNode.Parse($"{value}"),
        var value when value is string or char or Enum => $"{value}",
        var value => Enclosing(value),
    };

    private JsonNode? Enclosing(object value)
    {
        if (within.Count == DeepestValue || !within.Add(value))
        {
            return null;
        }
        var composite = Composite(value);
        within.Remove(value);
        return composite;
    }

    private JsonNode? Composite(object value) => value switch
    {
        Array { Rank: 2 } grid => ArrayOf(grid.Cast<object>().Chunk(Math.Max(1, grid.GetLength(1)))),
        IEnumerable pairs when Shape.Of(value.GetType()).Kind == Kind.Map => Map(pairs),
        IEnumerable items => ArrayOf(items),
        _ when Shape.Of(value.GetType()).Kind == Kind.Tuple => ArrayOf(PartsOf(value)),
        _ => Solution.Owns(value.GetType()) ? Fields(value) : $"{value}",
    };

    private JsonArray ArrayOf(IEnumerable items) => new([.. items.Cast<object?>().Select(Of)]);

    private JsonObject Map(IEnumerable pairs)
    {
        JsonObject map = [];
        foreach (var pair in pairs.Cast<object>().Select(PartsOf))
        {
            map[$"{pair[0]}"] = Of(pair[1]);
        }
        return map;
    }

    public static object?[] PartsOf(object value) => value is ITuple tuple
        ? [.. Enumerable.Range(0, tuple.Length).Select(index => tuple[index])]
        : [value.GetType().GetProperty("Key")?.GetValue(value), value.GetType().GetProperty("Value")?.GetValue(value)];

    private JsonObject Fields(object value)
    {
        JsonObject fields = OwnText(value) is { } text ? new() { ["(text)"] = text } : [];
        foreach (var (name, field) in Types.FieldsOf(value.GetType()))
        {
            fields[name] = Of(field.GetValue(value));
        }
        fields["(type)"] = Types.NameOf(value.GetType());
        return fields;
    }

    /// <summary>A text that cannot be made is left out: the call itself did not fail.</summary>
    private static string? OwnText(object value)
    {
        try
        {
            return Types.HasOwnText(value.GetType()) ? value.ToString() : null;
        }
        catch (Exception)
        {
            return null;
        }
    }
}
