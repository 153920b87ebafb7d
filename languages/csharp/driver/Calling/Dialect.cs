using System.Reflection;
using System.Runtime.CompilerServices;

namespace Bunkai;

/// <summary>
/// What differs between the languages of .NET. The one <see cref="Language"/> that is compiled in says it.
/// A <em>form</em> is source code with a <see cref="Hole"/> wherever a test has a value to put.
/// </summary>
internal abstract class Dialect
{
    public const string Hole = "\0";

    public static Dialect Current { get; } = new Language();

    /// <summary>What parts the items of a list.</summary>
    public virtual string Between => ", ";

    public abstract bool IsHidden(MethodBase method);

    public abstract string Spell(Type type);

    public abstract string SpellNew(Type type, IEnumerable<string> arguments);

    public abstract string SpellInitialiser(Type type, string settings);

    /// <summary>The form of a number, a collection, a tuple or an option.</summary>
    public abstract string? SpellLiteral(Type type);

    /// <summary>Whether the solution's author wrote the type, and not the compiler.</summary>
    public virtual bool IsWritten(Type type) => !type.Name.Contains('<') && !type.IsDefined(typeof(CompilerGeneratedAttribute));

    /// <summary>The name in the source, or null for a method that the compiler wrote.</summary>
    public virtual string? NameOf(MethodInfo method) =>
        method.IsSpecialName || method.Name.AsSpan().ContainsAny("<@$.") || method.IsDefined(typeof(CompilerGeneratedAttribute)) ? null : method.Name;

    public virtual string NameOf(Type type) => Types.NameOf(type);

    public virtual Callable Of(MethodInfo method, Type owner, string name)
    {
        Slot[] slots = [.. method.GetParameters().Select(Slot.Of)];
        var target = $"{(method.IsStatic ? Spell(owner) : "")}.{name}";
        var form = method.IsSpecialName ? target : $"{target}({string.Join(", ", slots.Select(_ => Hole))})";
        return new Callable(name, slots, method.ReturnType, form, (receiver, arguments) => Callable.Invoke(method, receiver, arguments))
        {
            IsHidden = IsHidden(method),
            IsProperty = method.IsSpecialName,
        };
    }

    /// <summary>The shape of a type that only this language has.</summary>
    public virtual Shape? ShapeOf(Type type) => null;

    /// <summary>Makes a collection or an option that only this language has, from an array of its items.</summary>
    public virtual object? Make(Type type, Array items) => throw new Unfit(items, type.Name);

    /// <summary>The ways to make an object, where constructors are not the way.</summary>
    public virtual List<Callable>? MakersOf(Type type) => null;

    /// <summary>The values of a type that are known by their names alone.</summary>
    public virtual List<Constant> CasesOf(Type type) => [];

    /// <summary>What a result stands for, if it only wraps or names that.</summary>
    public virtual object? Unwrap(object value) => value;

    /// <summary>Runs the statements at the top level of a library, and tells whether there are any.</summary>
    public virtual bool Initialise(Assembly assembly) => false;
}
