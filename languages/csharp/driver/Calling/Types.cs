using System.Reflection;
using System.Runtime.CompilerServices;

namespace Bunkai;

/// <summary>What reflection tells of a type. Members come in a fixed order, so that every run chooses alike.</summary>
internal static class Types
{
    public const BindingFlags Declared =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

    /// <summary>What a type parameter is filled with: the first that its constraints allow.</summary>
    private static readonly Type[] PlainTypes = [typeof(object), typeof(int), typeof(string)];
    private static readonly string[] Plumbing = ["Equals", "GetHashCode", "CompareTo", "Dispose", "GetEnumerator", "Finalize"];

    public static Func<Type, List<Callable>> MethodsOf { get; } = Remembered(type => CallablesOf(type, Lineage(type), isStatic: false));

    public static Func<Type, List<Callable>> FunctionsOf { get; } = Remembered(type => CallablesOf(type, [type], isStatic: true));

    /// <summary>Under the names that the source has for them, inherited ones first.</summary>
    public static Func<Type, List<(string Name, FieldInfo Field)>> FieldsOf { get; } = Remembered(type =>
        Lineage(type).Reverse().SelectMany(it => it.GetFields(Declared)).Where(it => !it.IsStatic && it.Name != "_tag")
            .Select(it => (it.Name.TrimStart('<').Split('>', '@')[0], it)).ToList());

    public static string NameOf(Type type) => type.Name.Split('`')[0];

    /// <summary>A name as it is matched: whatever its case, spaces and underscores.</summary>
    public static string Bare(string name) => name.Replace("_", "").Replace(" ", "").ToLowerInvariant();

    public static bool HasOwnText(Type type) =>
        type.GetMethod("ToString", []) is { } method && Solution.Owns(method.DeclaringType) && !method.IsDefined(typeof(CompilerGeneratedAttribute));

    public static bool HasEquality(Type type) => type.GetMethod("Equals", [typeof(object)])?.DeclaringType != typeof(object);

    /// <summary>Whether equal values should be one object, since identity is all that it can be compared by.</summary>
    public static bool IsShared(Type type) => !HasEquality(type) && !HasCommands(type);

    public static bool HasCommands(Type type) => MethodsOf(type).Any(it => it.Returns == typeof(void));

    public static Type? Closed(Type type) =>
        type.IsGenericTypeDefinition ? Filled(type.GetGenericArguments().Length, type.MakeGenericType) : type;

    public static Func<Type, T> Remembered<T>(Func<Type, T> find)
    {
        Dictionary<Type, T> known = [];
        return type => known.TryGetValue(type, out var found) ? found : known[type] = find(type);
    }

    private static IEnumerable<Type> Lineage(Type? type) =>
        Solution.Owns(type) ? Lineage(type!.BaseType).Prepend(type) : [];

    private static List<Callable> CallablesOf(Type type, IEnumerable<Type> owners, bool isStatic)
    {
        var inherited = isStatic ? [] : type.GetInterfaces().Where(Solution.Owns);
        var own =
            from owner in owners.Concat(inherited)
            from named in NamedMethodsOf(owner)
            where named.Method.IsStatic == isStatic && !Plumbing.Contains(named.Name)
            let method = named.Method.IsGenericMethodDefinition ? Filled(named.Method.GetGenericArguments().Length, named.Method.MakeGenericMethod) : named.Method
            where method is not null
            select Dialect.Current.Of(method, owner, named.Name);
        // A basket may be a list, and then it has not written its own way to add.
        var adders = type.GetMethods().Where(it => !isStatic && it.Name == "Add" && !Solution.Owns(it.DeclaringType));
        return [.. own.Concat(adders.Select(it => Dialect.Current.Of(it, type, it.Name)))
            .Where(it => it.IsPossible).OrderBy(it => it.IsHidden).SelectMany(it => it.WithShorterOnes())
            .DistinctBy(it => (it.Name, string.Join(' ', it.Slots.Select(slot => slot.Type))))];
    }

    private static IEnumerable<(string Name, MethodInfo Method)> NamedMethodsOf(Type type)
    {
        var methods = type.GetMethods(Declared).Select(it => (Name: Dialect.Current.NameOf(it), Method: (MethodInfo?)it));
        var properties = type.GetProperties(Declared)
            .Where(it => it.GetIndexParameters().Length == 0 && it.Name != "EqualityContract" && !it.Name.AsSpan().ContainsAny("<@$."))
            .Where(it => !it.IsDefined(typeof(CompilerGeneratedAttribute)))
            .Select(it => (Name: (string?)it.Name, Method: it.GetMethod));
        return methods.Concat(properties).Where(it => it is { Name: not null, Method: not null })
            .Select(it => (it.Name!, it.Method!)).OrderBy(it => it.Item2.MetadataToken);
    }

    private static T? Filled<T>(int count, Func<Type[], T> make) where T : class
    {
        foreach (var plain in PlainTypes)
        {
            try
            {
                return make([.. Enumerable.Repeat(plain, count)]);
            }
            catch (ArgumentException)
            {
                continue;
            }
        }
        return null;
    }
}
