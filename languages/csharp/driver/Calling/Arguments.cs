using System.Text.Json;

namespace Bunkai;

/// <summary>Turns the tagged JSON of one request into the types that a solution declares.</summary>
internal sealed class Arguments(Listing listing)
{
    /// <summary>Equal values are one object, since a solution may compare them by identity.</summary>
    private readonly Dictionary<(string, Type), object?> shared = [];
    /// <summary>Without this, two classes that wrap each other would be asked for their argument for ever.</summary>
    private readonly HashSet<(string, Type)> underWay = [];

    public static JsonElement? Tagged(JsonElement value, string tag) =>
        value.ValueKind == JsonValueKind.Object && value.TryGetProperty(tag, out var content) ? content : null;

    /// <summary>The first of the callables that the values fit, with its arguments.</summary>
    public (Callable Callable, object?[] Arguments) Fit(IEnumerable<Callable> callables, JsonElement[] values, string name) =>
        Unfit.FirstOf(
            callables.Where(it => it.Slots.Length == values.Length)
                .Select(it => new Func<(Callable, object?[])>(() => (it, [.. values.Zip(it.Slots, Convert)]))),
            values.Length == 1 ? values[0] : $"{values.Length} arguments",
            name);

    public object? Convert(JsonElement value, Type type)
    {
        var shape = Shape.Of(type);
        if (value.ValueKind == JsonValueKind.Null && shape.Kind is not Kind.Option)
        {
            return type.IsValueType ? throw new Unfit(value, type.Name) : null;
        }
        if (shape.Kind == Kind.Option)
        {
            var inner = value.ValueKind == JsonValueKind.Null ? null : Convert(value, shape.Parts[0]);
            return inner is null || Nullable.GetUnderlyingType(type) is not null ? inner : Dialect.Current.Make(type, new[] { inner });
        }
        if (Tagged(value, "constant") is { } name)
        {
            return Checked(listing.ConstantNamed($"{name}").Value(), value, type);
        }
        if (Tagged(value, "new") is { } parts)
        {
            var wanted = listing.TypeNamed($"{parts[0]}");
            return wanted.IsAssignableTo(type) ? Once(value, wanted, () => Make(wanted, [.. parts[1].EnumerateArray()])) : throw new Unfit(value, type.Name);
        }
        if (Tagged(value, "record") is not null)
        {
            return Checked(FromRecord(value, shape), value, type);
        }
        return shape.Kind == Kind.Own ? Own(value, shape.Concrete)
            : value.ValueKind is JsonValueKind.Array or JsonValueKind.Object ? new Collections(this).Of(value, shape)
            : Scalars.Convert(value, type);
    }

    private object? Convert(JsonElement value, Slot slot)
    {
        if (slot.IsDependency && value.ValueKind is JsonValueKind.String or JsonValueKind.Number)
        {
            throw new Unfit(value, slot.Type.Name);
        }
        var isLoneItem = slot.Gathers && value.ValueKind != JsonValueKind.Array && Tagged(value, "set") is null;
        return Convert(isLoneItem ? JsonDocument.Parse($"[{value.GetRawText()}]").RootElement : value, slot.Type);
    }

    private object? FromRecord(JsonElement tag, Shape shape)
    {
        if (Tagged(tag, "type") is not { } name)
        {
            return shape.Kind == Kind.Own
                ? Once(tag, shape.Concrete, () => new Records(this, tag).Loosely(shape.Concrete))
                : throw new Unfit(tag, shape.Concrete.Name);
        }
        var isConcrete = shape.Kind == Kind.Own && !shape.Concrete.IsAbstract;
        return new Records(this, tag).Whole(isConcrete ? shape.Concrete : listing.TypeNamed($"{name}"));
    }

    private object? Own(JsonElement value, Type type)
    {
        if (Construction.MembersOf(type) is { Count: > 0 } members)
        {
            var member = value.ValueKind switch
            {
                JsonValueKind.String => members.Find(it => Types.Bare(it.Name) == Types.Bare($"{value}")),
                JsonValueKind.Number when value.TryGetInt32(out var ordinal) => members.ElementAtOrDefault(ordinal),
                _ => null,
            };
            return Once(value, type, member?.Value ?? throw new Unfit(value, type.Name));
        }
        // The cells of a grid are not shared, since a solution may change each in place.
        return value.ValueKind is JsonValueKind.String or JsonValueKind.Number && Types.IsShared(type)
            ? Once(value, type, () => Around(value, type))
            : Around(value, type);
    }

    /// <summary>An object that stands for the value: it is filled with its items, wraps it, or has its parts.</summary>
    private object? Around(JsonElement value, Type type)
    {
        var task = (value.GetRawText(), type);
        try
        {
            return Unfit.FirstOf(underWay.Add(task) ? WaysAround(value, type) : [], value, type.Name);
        }
        finally
        {
            underWay.Remove(task);
        }
    }

    private IEnumerable<Func<object?>> WaysAround(JsonElement value, Type type)
    {
        var isList = value.ValueKind == JsonValueKind.Array;
        if (Tagged(value, "tuple") is { } parts)
        {
            yield return () => Make(type, [.. parts.EnumerateArray()]);
        }
        if ((isList ? value : Tagged(value, "set")) is { } items && Construction.FromNothing(type) is { } maker && Construction.AddersOf(type).Any())
        {
            yield return () => items.EnumerateArray().Aggregate(maker.Call(null, []), (container, item) => Add(item, container, type));
        }
        yield return () => Make(type, [value]);
        if (isList && value.GetArrayLength() > 1)
        {
            yield return () => Make(type, [.. value.EnumerateArray()]);
        }
    }

    private object? Add(JsonElement item, object? container, Type type)
    {
        var (adder, arguments) = Fit(Construction.AddersOf(type), [item], type.Name);
        return adder.Call(container, arguments) is var result && type.IsInstanceOfType(result) ? result : container;
    }

    private object? Make(Type type, JsonElement[] values)
    {
        var (maker, arguments) = Fit(Construction.MakersOf(type), values, type.Name);
        return maker.Call(null, arguments);
    }

    private object? Once(JsonElement value, Type type, Func<object?> make) =>
        (value.GetRawText(), type) is var key && shared.TryGetValue(key, out var made) ? made : shared[key] = make();

    private static object? Checked(object? made, JsonElement given, Type type) =>
        type.IsInstanceOfType(made) ? made : throw new Unfit(given, type.Name);
}
