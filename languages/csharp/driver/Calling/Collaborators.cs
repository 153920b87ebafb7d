using System.Reflection;

namespace Bunkai;

/// <summary>What a constructor needs beside the kata's input.</summary>
internal static class Collaborators
{
    private const string Logging = "Microsoft.Extensions.Logging";

    /// <summary>Without this, two classes that need each other would be made for ever.</summary>
    private static readonly List<Type> UnderWay = [];

    /// <summary>The constructor, and then the same with more and more of its collaborators given, from the last.</summary>
    public static List<Callable> GivenTo(Callable maker)
    {
        List<Callable> makers = [maker];
        UnderWay.Add(maker.Returns);
        for (var index = maker.Slots.Length - 1; index >= 0; index--)
        {
            if (For(maker.Slots[index].Type) is { } it)
            {
                makers.Add(makers[^1].Given(index, it.Form, () => it.Call(null, [])) with { IsGuess = makers[^1].IsGuess || it.IsGuess });
            }
        }
        UnderWay.Remove(maker.Returns);
        return makers;
    }

    private static Callable? For(Type type) => Shape.Of(type) switch
    {
        { Kind: Kind.Own, Concrete.IsAbstract: true } => Hinted(type),
        { Kind: Kind.Own } shape => Service(shape.Concrete),
        { Kind: Kind.List, Parts: [{ IsAbstract: true } rule] } shape when Construction.MembersOf(rule).Count == 0 => OneOfEach(rule, shape, type),
        _ => Logger(type),
    };

    /// <summary>An object that only has things to set is none: left empty, it would change the answers.</summary>
    private static Callable? Service(Type type)
    {
        var isData = Construction.SettingsOf(type).Count > 0 && Types.MethodsOf(type).All(it => it.IsProperty);
        return isData || UnderWay.Contains(type) ? null : Construction.FromNothing(type);
    }

    private static Callable? Hinted(Type type) =>
        Construction.ImplementationsOf(type).FindAll(it => File.ReadLines(Workshop.Hints).Contains(it.Name)) is [var only] && Service(only) is { } service
            ? service with { IsGuess = true }
            : null;

    private static Callable? OneOfEach(Type rule, Shape shape, Type declared)
    {
        var kinds = Construction.ImplementationsOf(rule);
        List<Callable> makers = [.. kinds.Select(Service).OfType<Callable>()];
        if (kinds.Count < 2 || makers.Count < kinds.Count)
        {
            return null;
        }
        var form = Dialect.Current.SpellLiteral(declared)?.Replace(Dialect.Hole, string.Join(Dialect.Current.Between, makers.Select(it => it.Form)));
        return new Callable(rule.Name, [], declared, form ?? "", (_, _) =>
        {
            var rules = Array.CreateInstance(rule, makers.Count);
            makers.Select(it => it.Call(null, [])).ToArray().CopyTo(rules, 0);
            return Collections.From(rules, shape.Concrete);
        })
        { IsGuess = true };
    }

    /// <summary>The one collaborator from a library that is given, since it has no say in an answer.</summary>
    private static Callable? Logger(Type type)
    {
        var isLogger = type.Namespace == Logging && Types.NameOf(type) == "ILogger";
        var silent = isLogger ? type.Assembly.GetType($"{Logging}.Abstractions.{type.Name.Replace("ILogger", "NullLogger")}") : null;
        if (silent is null)
        {
            return null;
        }
        var closed = type.IsGenericType ? silent.MakeGenericType(type.GenericTypeArguments) : silent;
        var instance = closed.InvokeMember("Instance", BindingFlags.GetField | BindingFlags.GetProperty, null, null, [], null);
        return new Callable(closed.Name, [], closed, $"{Dialect.Current.Spell(closed)}.Instance", (_, _) => instance);
    }
}
