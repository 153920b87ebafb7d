using System.Numerics;
using Microsoft.FSharp.Collections;
using Microsoft.FSharp.Core;

namespace Bunkai;

/// <summary>How F# writes types and literals. Names are given in full, so that a test needs to open nothing.</summary>
internal static class Spelling
{
    private const string Hole = Dialect.Hole;

    private static readonly Dictionary<Type, string> Abbreviations = new()
    {
        [typeof(bool)] = "bool",
        [typeof(char)] = "char",
        [typeof(decimal)] = "decimal",
        [typeof(double)] = "float",
        [typeof(int)] = "int",
        [typeof(long)] = "int64",
        [typeof(string)] = "string",
        // A generic function is called with objects, but a test lets the compiler infer the type.
        [typeof(object)] = "_",
        [typeof(IEnumerable<>)] = "seq",
        [typeof(List<>)] = "ResizeArray",
        [typeof(FSharpList<>)] = "list",
        [typeof(FSharpMap<,>)] = "Map",
        [typeof(FSharpOption<>)] = "option",
        [typeof(FSharpSet<>)] = "Set",
    };

    private static readonly Dictionary<Type, string> Suffixes = new()
    {
        [typeof(sbyte)] = "y",
        [typeof(byte)] = "uy",
        [typeof(short)] = "s",
        [typeof(ushort)] = "us",
        [typeof(uint)] = "u",
        [typeof(long)] = "L",
        [typeof(ulong)] = "UL",
        [typeof(BigInteger)] = "I",
        [typeof(float)] = "f",
        [typeof(decimal)] = "m",
    };

    public static string Escaped(string name) => name.All(it => char.IsLetterOrDigit(it) || it is '_' or '\'') ? name : $"``{name}``";

    /// <summary>A module that is named as a type is gets a suffix when it is compiled.</summary>
    public static string NameOf(Type type)
    {
        var name = Types.NameOf(type);
        var stem = name.EndsWith("Module", StringComparison.Ordinal) ? name[..^"Module".Length] : name;
        var hasSuffix = type.IsDefined(typeof(CompilationRepresentationAttribute), false)
            || type.Assembly.GetType($"{type.FullName?[..^name.Length]}{stem}") is not null;
        return type is { IsAbstract: true, IsSealed: true } && hasSuffix ? stem : name;
    }

    public static string Of(Type type)
    {
        if (type.IsArray)
        {
            return $"{Of(type.GetElementType()!)}[{new string(',', type.GetArrayRank() - 1)}]";
        }
        if (IsTuple(type))
        {
            return $"{(type.IsValueType ? "struct " : "")}({string.Join(" * ", type.GenericTypeArguments.Select(Of))})";
        }
        var scope = type.DeclaringType is { } outer ? Of(outer) : type.Namespace;
        var name = Abbreviations.GetValueOrDefault(type.IsGenericType ? type.GetGenericTypeDefinition() : type)
            ?? $"{scope}.{Escaped(NameOf(type))}".TrimStart('.');
        return type.IsConstructedGenericType ? $"{name}<{string.Join(", ", type.GenericTypeArguments.Select(Of))}>" : name;
    }

    public static string? OfLiteral(Type type) => Shape.Of(type) switch
    {
        { Kind: Kind.Whole or Kind.Real } => Hole + Suffixes.GetValueOrDefault(type),
        { Kind: Kind.Tuple } when IsTuple(type) => $"{(type.IsValueType ? "struct " : "")}({Hole})",
        { Kind: Kind.Grid } => $"array2D [ {Hole} ]",
        { Kind: Kind.List } when type.IsArray => $"[| {Hole} |]",
        { Kind: Kind.List } when Of(type).Split('<')[0] is "list" or "seq" => $"[ {Hole} ]",
        { Kind: Kind.List or Kind.Set } shape => $"{Of(shape.Concrete)}([ {Hole} ])",
        { Kind: Kind.Map } when type.Name.StartsWith("FSharp", StringComparison.Ordinal) => $"Map [ {Hole} ]",
        { Kind: Kind.Map } shape => $"{Of(shape.Concrete)}(dict [ {Hole} ])",
        { Kind: Kind.Option } => Types.NameOf(type) switch { "FSharpOption" => $"Some({Hole})", "FSharpResult" => $"Ok({Hole})", _ => null },
        _ => null,
    };

    private static bool IsTuple(Type type) => Types.NameOf(type) is "Tuple" or "ValueTuple" && type.IsGenericType;
}
