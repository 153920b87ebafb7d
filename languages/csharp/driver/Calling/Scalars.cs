using System.Globalization;
using System.Numerics;
using System.Text.Json;

namespace Bunkai;

/// <summary>Gives a number, a text or a boolean the declared type, unless that would change its value.</summary>
internal static class Scalars
{
    public static object Convert(JsonElement value, Type type) => (value.ValueKind, Shape.Of(type).Kind) switch
    {
        (JsonValueKind.True or JsonValueKind.False, Kind.Bool or Kind.Any) => value.GetBoolean(),
        // Equal texts are one object, as the literals of a test are.
        (JsonValueKind.String, Kind.Text or Kind.Any) => string.Intern(value.GetString()!),
        (JsonValueKind.String, Kind.Letter) when value.GetString() is [var letter] => letter,
        (JsonValueKind.Number, Kind.Any) => Number(value, typeof(int)) ?? Number(value, typeof(long)) ?? value.GetDouble(),
        (JsonValueKind.Number, Kind.Whole or Kind.Real) when Number(value, type) is { } number => number,
        _ => throw new Unfit(value, type.Name),
    };

    private static object? Number(JsonElement value, Type type)
    {
        if (type == typeof(int))
        {
            return value.TryGetInt32(out var small) ? small : null;
        }
        if (type == typeof(BigInteger))
        {
            return BigInteger.TryParse(value.GetRawText(), out var big) ? big : null;
        }
        try
        {
            var converted = System.Convert.ChangeType(value.GetDecimal(), type, CultureInfo.InvariantCulture);
            return decimal.Parse($"{converted}", NumberStyles.Float, CultureInfo.InvariantCulture) == value.GetDecimal() ? converted : null;
        }
        catch (Exception error) when (error is OverflowException or FormatException)
        {
            return null;
        }
    }
}
