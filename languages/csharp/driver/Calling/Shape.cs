using System.Collections;
using System.Collections.Concurrent;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace Bunkai;

internal enum Kind { Other, Void, Any, Bool, Whole, Real, Letter, Text, List, Set, Grid, Map, Tuple, Option, Own }

/// <summary>
/// What kind of value a type holds, and the types of its parts. <paramref name="Concrete"/> is the type to
/// make where the declared one is an interface.
/// </summary>
internal sealed record Shape(Kind Kind, Type Concrete, params Type[] Parts)
{
    private static readonly ConcurrentDictionary<Type, Shape> Known = new();

    public static Shape Of(Type type) => Known.GetOrAdd(type, it => Dialect.Current.ShapeOf(it) ?? Find(it));

    private static Shape Find(Type type)
    {
        if (Solution.Owns(type))
        {
            return new(Kind.Own, Construction.ImplementationsOf(type) is [var only] ? only : type);
        }
        if (type.IsArray)
        {
            return new(type.GetArrayRank() switch { 1 => Kind.List, 2 => Kind.Grid, _ => Kind.Other }, type, type.GetElementType()!);
        }
        if (Nullable.GetUnderlyingType(type) is { } inner)
        {
            return new(Kind.Option, type, inner);
        }
        if (type.IsGenericType && (type.IsAssignableTo(typeof(ITuple)) || type.GetGenericTypeDefinition() == typeof(KeyValuePair<,>)))
        {
            return new(Kind.Tuple, type, type.GenericTypeArguments);
        }
        return type.IsGenericType && type.IsAssignableTo(typeof(IEnumerable)) ? OfCollection(type) : new(KindOfScalar(type), type);
    }

    private static Shape OfCollection(Type type)
    {
        var parts = type.GenericTypeArguments;
        Type[] usual = parts.Length == 1 ? [typeof(List<>), typeof(HashSet<>)] : parts.Length == 2 ? [typeof(Dictionary<,>)] : [];
        var concrete = usual.Select(it => it.MakeGenericType(parts)).FirstOrDefault(type.IsAssignableFrom) ?? type;
        var isSet = Types.NameOf(type).EndsWith("Set", StringComparison.Ordinal);
        var isMap = Types.NameOf(type).EndsWith("Dictionary", StringComparison.Ordinal) || Types.NameOf(type) == "SortedList";
        return new(isMap ? Kind.Map : parts.Length > 1 ? Kind.Other : isSet ? Kind.Set : Kind.List, concrete, parts);
    }

    private static Kind KindOfScalar(Type type) => Type.GetTypeCode(type) switch
    {
        _ when type.IsEnum => Kind.Other,
        TypeCode.Boolean => Kind.Bool,
        TypeCode.Char => Kind.Letter,
        TypeCode.String => Kind.Text,
        >= TypeCode.SByte and <= TypeCode.UInt64 => Kind.Whole,
        >= TypeCode.Single and <= TypeCode.Decimal => Kind.Real,
        _ when type == typeof(BigInteger) => Kind.Whole,
        _ when type == typeof(object) => Kind.Any,
        _ => type == typeof(void) ? Kind.Void : Kind.Other,
    };
}
