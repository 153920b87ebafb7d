using System.Reflection;

namespace Bunkai;

/// <summary>How C# spells types and calls, and what it makes of a program without a class.</summary>
internal sealed class Language : Dialect
{
    private static readonly Dictionary<Type, string> Keywords = new()
    {
        [typeof(bool)] = "bool",
        [typeof(char)] = "char",
        [typeof(decimal)] = "decimal",
        [typeof(double)] = "double",
        [typeof(int)] = "int",
        [typeof(long)] = "long",
        [typeof(object)] = "object",
        [typeof(string)] = "string",
    };

    public override bool IsHidden(MethodBase method) => !(method.IsPublic || method.IsAssembly || method.IsFamilyOrAssembly);

    /// <summary>A function among top-level statements is compiled to a method with a name such as <c>&lt;&lt;Main&gt;$&gt;g__Price|0_0</c>.</summary>
    public override string? NameOf(MethodInfo method) =>
        method.IsStatic && method.Name.Split("<<Main>$>g__") is ["", var rest] ? rest.Split('|')[0] : base.NameOf(method);

    public override Callable Of(MethodInfo method, Type owner, string name) =>
        Awaited(base.Of(method, owner, name)) with { IsHidden = IsHidden(method) || name != method.Name && !method.IsSpecialName };

    public override string Spell(Type type)
    {
        if (type.IsArray)
        {
            var brackets = $"[{new string(',', type.GetArrayRank() - 1)}]";
            return Spell(type.GetElementType()!) + brackets;
        }
        if (Shape.Of(type).Kind == Kind.Tuple && type.IsValueType && !type.Name.StartsWith("KeyValue", StringComparison.Ordinal))
        {
            return $"({string.Join(", ", type.GenericTypeArguments.Select(Spell))})";
        }
        var name = Types.NameOf(type);
        // A class that is named as its namespace is would be taken for the namespace.
        var needsNamespace = Solution.Owns(type) ? type.Namespace?.Split('.').Contains(name) == true : type.Namespace is not ("System" or "System.Collections.Generic");
        var prefix = type.DeclaringType is { } outer ? $"{Spell(outer)}." : needsNamespace ? $"global::{type.Namespace}." : "";
        var arguments = type.IsConstructedGenericType ? $"<{string.Join(", ", type.GenericTypeArguments.Select(Spell))}>" : "";
        return Keywords.GetValueOrDefault(type) ?? prefix + name + arguments;
    }

    public override string SpellNew(Type type, IEnumerable<string> arguments) => $"new {Spell(type)}({string.Join(", ", arguments)})";

    public override string SpellInitialiser(Type type, string settings) => $"new {Spell(type)} {{ {settings} }}";

    public override string? SpellLiteral(Type type) => Shape.Of(type) switch
    {
        { Kind: Kind.List or Kind.Set or Kind.Map or Kind.Grid } shape when type.IsArray || shape.Concrete.GetMethod("Add", shape.Parts)?.DeclaringType?.Namespace == "System.Collections.Generic" =>
            $"new {Spell(shape.Concrete)} {{ {Hole} }}",
        { Kind: Kind.List or Kind.Set } => $"[{Hole}]",
        { Kind: Kind.Tuple } => Spell(type).StartsWith('(') ? $"({Hole})" : SpellNew(type, [Hole]),
        { Kind: Kind.Option } => Hole,
        { Kind: Kind.Whole or Kind.Real } => Type.GetTypeCode(type) switch
        {
            TypeCode.Int32 or TypeCode.Double => Hole,
            TypeCode.Int64 => $"{Hole}L",
            TypeCode.Decimal => $"{Hole}m",
            TypeCode.Single => $"{Hole}f",
            _ => $"({Spell(type)})({Hole})",
        },
        _ => null,
    };

    /// <summary>The driver waits for a task's result, so a test to paste must, too.</summary>
    private static Callable Awaited(Callable callable) =>
        callable.Returns.IsAssignableTo(typeof(Task))
            ? callable with { Form = $"{callable.Form}.GetAwaiter().GetResult()", Returns = callable.Returns.GenericTypeArguments.FirstOrDefault(typeof(void)) }
            : callable;
}
