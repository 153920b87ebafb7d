using System.Reflection;

namespace Bunkai;

/// <summary>The ways to get an object of one of the solution's own types.</summary>
internal static class Construction
{
    private static readonly string[] FactoryNames = ["Of", "From", "Create", "Parse", "New", "Make"];

    /// <summary>Those that need the fewest arguments come first.</summary>
    public static Func<Type, List<Callable>> MakersOf { get; } = Types.Remembered(FindMakers);

    /// <summary>The members of an enum, or of anything else that serves as one.</summary>
    public static Func<Type, List<Constant>> MembersOf { get; } = Types.Remembered(FindMembers);

    /// <summary>What can be set on an object that is made from nothing.</summary>
    public static Func<Type, List<Setting>> SettingsOf { get; } = Types.Remembered(type =>
        type.IsValueType || type.GetConstructor([]) is not null ? Setting.AllOf(type) : []);

    public static List<Type> ImplementationsOf(Type type) =>
        type.IsAbstract ? [.. Solution.Written.Where(it => !it.IsAbstract && it.IsAssignableTo(type))] : [];

    /// <summary>The methods with which an object may be filled one item at a time.</summary>
    public static IEnumerable<Callable> AddersOf(Type type) =>
        Types.MethodsOf(type).Where(it => it.Slots.Length == 1 && it.Name.StartsWith("add", StringComparison.OrdinalIgnoreCase));

    public static Callable? FromNothing(Type type) => MakersOf(type).Find(it => it.Slots.Length == 0 && !it.IsHidden);

    /// <summary>A private constant is left out, since no caller could be meant to pass it.</summary>
    public static Func<Type, List<Constant>> ConstantsOf { get; } = Types.Remembered<List<Constant>>(type =>
    [
        .. from field in type.GetFields(Types.Declared)
           where field is { IsStatic: true, IsPrivate: false } && (field.IsLiteral || field.IsInitOnly) && !field.Name.AsSpan().ContainsAny("<@") && !field.Name.StartsWith('_')
           orderby field.MetadataToken
           select new Constant(field.Name, $"{Dialect.Current.Spell(type)}.{field.Name}", () => field.GetValue(null)),
        .. Dialect.Current.CasesOf(type),
    ]);

    private static List<Callable> FindMakers(Type type)
    {
        if (Dialect.Current.MakersOf(type) is { } special)
        {
            return special;
        }
        if (type.IsAbstract || type.IsEnum)
        {
            return [];
        }
        List<Callable> makers = [.. ConstructorsOf(type).Where(it => it.IsPossible && it.Slots.All(slot => slot.Type != type))
            .SelectMany(it => it.WithShorterOnes()).SelectMany(Collaborators.GivenTo)];
        var factories = Types.FunctionsOf(type).Where(it => it.Returns == type && !it.IsHidden && FactoryNames.Any(it.Name.StartsWith));
        makers = makers.All(it => it.IsHidden) && factories.Any() ? [.. factories] : makers;
        // An object with one thing to set, or one collection, is as good as made from that.
        var settings = SettingsOf(type);
        var contents = settings.Count == 1 ? settings : settings.FindAll(it => Shape.Of(it.Slot.Type).Kind is Kind.List or Kind.Map);
        if (contents.Count == 1 && makers.All(it => it.Slots.Length == 0))
        {
            makers.Add(Setting.MakerOf(type, contents));
        }
        return [.. makers.OrderBy(it => it.IsHidden).ThenBy(it => it.Slots.Length)];
    }

    private static IEnumerable<Callable> ConstructorsOf(Type type) =>
        from constructor in type.GetConstructors(Types.Declared & ~BindingFlags.Static)
        orderby constructor.MetadataToken
        let slots = constructor.GetParameters().Select(Slot.Of).ToArray()
        let form = Dialect.Current.SpellNew(type, slots.Select(_ => Dialect.Hole))
        select new Callable(Dialect.Current.NameOf(type), slots, type, form, (_, arguments) => Callable.Invoke(constructor, null, arguments))
        {
            IsHidden = Dialect.Current.IsHidden(constructor),
        };

    private static List<Constant> FindMembers(Type type)
    {
        // A class for each title is an enum by other means, unless the classes are rules that do something.
        var kinds = ImplementationsOf(type);
        if (kinds.Count > 1 && kinds.All(it => it.GetConstructor([]) is not null && Types.MethodsOf(it).All(method => method.Slots.Length == 0)))
        {
            return [.. kinds.Select(it => new Constant(it.Name, Dialect.Current.SpellNew(it, []), () => Activator.CreateInstance(it)))];
        }
        return type.IsEnum ? ConstantsOf(type) : Dialect.Current.CasesOf(type);
    }
}
