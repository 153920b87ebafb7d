using System.Reflection;
using System.Runtime.CompilerServices;
using Microsoft.FSharp.Collections;
using Microsoft.FSharp.Core;
using Microsoft.FSharp.Reflection;

namespace Bunkai;

/// <summary>The modules, records, unions and collections of F#, and how it spells them.</summary>
internal sealed class Language : Dialect
{
    private const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic;
    private const string StartupCode = "<StartupCode$";

    private static readonly Dictionary<Type, Kind> Kinds = new()
    {
        [typeof(FSharpList<>)] = Kind.List,
        [typeof(FSharpSet<>)] = Kind.Set,
        [typeof(FSharpMap<,>)] = Kind.Map,
        [typeof(FSharpOption<>)] = Kind.Option,
        [typeof(FSharpValueOption<>)] = Kind.Option,
        [typeof(FSharpResult<,>)] = Kind.Option,
    };

    private static readonly Func<Type, bool> IsUnion = Types.Remembered(it => Solution.Owns(it) && FSharpType.IsUnion(it, Any));

    public override string Between => "; ";

    /// <summary>What F# calls private is compiled as internal.</summary>
    public override bool IsHidden(MethodBase method) => !method.IsPublic || method.DeclaringType?.IsVisible == false;

    public override bool IsWritten(Type type) =>
        base.IsWritten(type) && !type.Name.Contains('@') && !IsStartupCode(type) && !(type.DeclaringType is { } outer && IsUnion(outer));

    public override string? NameOf(MethodInfo method) => method.IsDefined(typeof(CompilationMappingAttribute)) ? null : base.NameOf(method);

    public override string NameOf(Type type) => Spelling.NameOf(type);

    public override Callable Of(MethodInfo method, Type owner, string name) =>
        Functions.AsWritten(base.Of(method, owner, name), method, $"{(method.IsStatic ? Spell(owner) : "")}.{Spelling.Escaped(name)}");

    public override string Spell(Type type) => Spelling.Of(type);

    public override string SpellNew(Type type, IEnumerable<string> arguments) => $"{Spell(type)}({string.Join(", ", arguments)})";

    public override string SpellInitialiser(Type type, string settings) => SpellNew(type, [settings]);

    public override string? SpellLiteral(Type type) => Spelling.OfLiteral(type);

    public override Shape? ShapeOf(Type type) =>
        type == typeof(Unit) ? new(Kind.Void, type)
        : type.IsGenericType && Kinds.TryGetValue(type.GetGenericTypeDefinition(), out var kind) ? new(kind, type, type.GenericTypeArguments)
        : null;

    public override object? Make(Type type, Array items) => Shape.Of(type).Kind switch
    {
        Kind.List => typeof(ListModule).GetMethod("OfArray")!.MakeGenericMethod(type.GenericTypeArguments).Invoke(null, [items]),
        Kind.Set => Activator.CreateInstance(type, [items]),
        Kind.Map => items.Cast<object>().Aggregate(Activator.CreateInstance(type, [Array.CreateInstance(typeof(Tuple<,>).MakeGenericType(type.GenericTypeArguments), 0)]),
            (map, pair) => type.GetMethod("Add")!.Invoke(map, Results.PartsOf(pair))),
        _ when type.GetGenericTypeDefinition() == typeof(FSharpOption<>) => Activator.CreateInstance(type, [items.GetValue(0)]),
        _ => base.Make(type, items),
    };

    public override List<Callable>? MakersOf(Type type)
    {
        if (FSharpType.IsRecord(type, Any))
        {
            var fields = FSharpType.GetRecordFields(type, Any);
            var form = $"{{ {string.Join("; ", fields.Select(it => $"{Spell(type).Split('<')[0]}.{Spelling.Escaped(it.Name)} = {Hole}"))} }}";
            return [Maker(type, fields, form, FSharpValue.PreComputeRecordConstructorInfo(type, Any))];
        }
        if (!IsUnion(type))
        {
            return null;
        }
        // Of several cases with fields, only the author knows which one a value is meant for.
        return FSharpType.GetUnionCases(type, Any) is [var only] && only.GetFields() is { Length: > 0 } parts
            ? [Maker(type, parts, $"{SourceOf(only)}({string.Join(", ", parts.Select(_ => Hole))})", FSharpValue.PreComputeUnionConstructorInfo(only, Any))]
            : [];
    }

    public override List<Constant> CasesOf(Type type) =>
        !IsUnion(type) ? [] : [.. FSharpType.GetUnionCases(type, Any).Where(it => it.GetFields().Length == 0)
            .Select(it => new Constant(it.Name, SourceOf(it), () => FSharpValue.MakeUnion(it, [], Any)))];

    public override object? Unwrap(object value)
    {
        var type = value.GetType();
        if (!IsUnion(type) && ShapeOf(type)?.Kind != Kind.Option)
        {
            return value;
        }
        var (chosen, fields) = FSharpValue.GetUnionFields(value, type, Any);
        return IsUnion(type) ? fields.Length == 0 ? chosen.Name : value
            : chosen.Name != "Error" && fields is [{ } inner] ? Unwrap(inner) : null;
    }

    public override bool Initialise(Assembly assembly)
    {
        var files = assembly.GetTypes().Where(it => IsStartupCode(it) && !it.IsNested && it.TypeInitializer is not null).ToList();
        files.ForEach(it => RuntimeHelpers.RunClassConstructor(it.TypeHandle));
        return files.Count > 0;
    }

    private static bool IsStartupCode(Type type) => type.Namespace?.StartsWith(StartupCode, StringComparison.Ordinal) == true;

    /// <summary>A case hides a type of the same name.</summary>
    private string SourceOf(UnionCaseInfo chosen) =>
        chosen.Name == NameOf(chosen.DeclaringType) ? Spell(chosen.DeclaringType).Split('<')[0] : $"{Spell(chosen.DeclaringType)}.{Spelling.Escaped(chosen.Name)}";

    private Callable Maker(Type type, PropertyInfo[] fields, string form, MethodBase maker) =>
        new(NameOf(type), [.. fields.Select(it => new Slot(it.Name, it.PropertyType))], type, form, (_, values) => Callable.Invoke(maker, null, values))
        {
            IsHidden = IsHidden(maker),
        };
}
