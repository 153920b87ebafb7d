using System.Runtime.CompilerServices;
using System.Text.Json;

namespace Bunkai;

/// <summary>Makes whichever collection or tuple a solution declares.</summary>
internal sealed class Collections(Arguments arguments)
{
    public object? Of(JsonElement value, Shape shape)
    {
        var pairs = Arguments.Tagged(value, "pairs");
        var set = Arguments.Tagged(value, "set");
        var ordered = value.ValueKind == JsonValueKind.Array ? value : Arguments.Tagged(value, "tuple");
        return shape.Kind switch
        {
            Kind.Map when pairs is { } all => Map(all, shape),
            Kind.List when (ordered ?? set) is { } items => From(ArrayOf(items, shape.Parts[0]), shape.Concrete),
            Kind.Set when set is { } items => From(ArrayOf(items, shape.Parts[0]), shape.Concrete),
            Kind.Grid when ordered is { } rows => Grid(rows, shape.Parts[0]),
            Kind.Tuple when ordered is { } parts && parts.GetArrayLength() == shape.Parts.Length =>
                Activator.CreateInstance(shape.Concrete, [.. parts.EnumerateArray().Zip(shape.Parts, arguments.Convert)]),
            Kind.Any when ordered is { } items => ArrayOf(items, typeof(object)),
            _ => throw new Unfit(value, shape.Concrete.Name),
        };
    }

    public static object? From(Array items, Type type)
    {
        if (type.IsArray)
        {
            return items;
        }
        if (Dialect.Current.ShapeOf(type) is not null)
        {
            return Dialect.Current.Make(type, items);
        }
        var item = items.GetType().GetElementType()!;
        var filler = item.Name.StartsWith("KeyValuePair", StringComparison.Ordinal) && type.GenericTypeArguments.Length == 2
            ? typeof(Dictionary<,>).MakeGenericType(type.GenericTypeArguments)
            : typeof(List<>).MakeGenericType(item);
        var filled = Activator.CreateInstance(filler, items);
        if (type == filler)
        {
            return filled;
        }
        // An immutable collection has no constructor, but names a class that builds it.
        var builder = type.GetCustomAttributes(typeof(CollectionBuilderAttribute), false).OfType<CollectionBuilderAttribute>().FirstOrDefault();
        var range = builder?.BuilderType.GetMethods().FirstOrDefault(it => it.Name == "CreateRange" && it.GetParameters().Length == 1);
        return type.GetConstructor([filler])?.Invoke([filled])
            ?? range?.MakeGenericMethod(type.GenericTypeArguments).Invoke(null, [filled])
            ?? throw new Unfit("a collection", type.Name);
    }

    private object? Map(JsonElement pairs, Shape shape) =>
        From(ArrayOf(pairs, typeof(KeyValuePair<,>).MakeGenericType(shape.Parts)), shape.Concrete);

    private Array ArrayOf(JsonElement items, Type type)
    {
        var array = Array.CreateInstance(type, items.GetArrayLength());
        var index = 0;
        foreach (var item in items.EnumerateArray())
        {
            array.SetValue(arguments.Convert(item, type), index++);
        }
        return array;
    }

    private Array Grid(JsonElement value, Type type)
    {
        var rows = ArrayOf(value, type.MakeArrayType()).Cast<Array?>().ToList();
        var width = rows.FirstOrDefault()?.Length ?? 0;
        var grid = Array.CreateInstance(type, rows.Count, width);
        for (var y = 0; y < rows.Count; y++)
        {
            var row = rows[y]?.Length == width ? rows[y]! : throw new Unfit(value, "a rectangular array");
            for (var x = 0; x < width; x++)
            {
                grid.SetValue(row.GetValue(x), y, x);
            }
        }
        return grid;
    }
}
