using System.Reflection;
using Microsoft.FSharp.Core;
using Microsoft.FSharp.Reflection;

namespace Bunkai;

/// <summary>Calls a function as its F# author thinks of it, whatever it was compiled to.</summary>
internal static class Functions
{
    public static Callable AsWritten(Callable compiled, MethodInfo method, string target)
    {
        var groups = method.GetCustomAttribute<CompilationArgumentCountsAttribute>()?.Counts.ToList();
        var isCurried = groups is not null || (method.IsStatic && compiled.Slots.Length == 1);
        var form = compiled.IsProperty ? target
            : isCurried ? target + string.Concat((groups ?? [1]).Select(count => count == 1 ? $" {Dialect.Hole}" : $" {InBrackets(count)}"))
            : target + InBrackets(compiled.Slots.Length);
        return Refusing(WithoutUnits(Saturated(compiled with { Form = form, IsCurried = isCurried })));
    }

    private static string InBrackets(int count) => $"({string.Join(", ", Enumerable.Repeat(Dialect.Hole, count))})";

    /// <summary>A value such as <c>List.countBy id >> price</c> takes its argument only after it has been fetched.</summary>
    private static Callable Saturated(Callable callable)
    {
        if (!FSharpType.IsFunction(callable.Returns) || callable.Returns.GenericTypeArguments is not [var input, var output])
        {
            return callable;
        }
        var invoke = callable.Returns.GetMethod("Invoke", [input])!;
        return Saturated(callable with
        {
            Slots = [.. callable.Slots, new Slot("", input)],
            Returns = output,
            Form = $"{callable.Form} {Dialect.Hole}",
            IsProperty = false,
            IsCurried = true,
            Call = (receiver, arguments) => Callable.Invoke(invoke, callable.Call(receiver, arguments[..^1]), [arguments[^1]]),
        });
    }

    private static Callable WithoutUnits(Callable callable) =>
        Array.FindIndex(callable.Slots, it => it.Type == typeof(Unit)) is >= 0 and var index
            ? WithoutUnits(callable.Given(index, "()", () => null))
            : callable;

    /// <summary><c>None</c> and <c>Error</c> are how F# refuses.</summary>
    private static Callable Refusing(Callable callable) =>
        Shape.Of(callable.Returns).Kind != Kind.Option || !FSharpType.IsUnion(callable.Returns, null) ? callable : callable with
        {
            Call = (receiver, arguments) =>
            {
                var (chosen, fields) = FSharpValue.GetUnionFields(callable.Call(receiver, arguments), callable.Returns, null);
                return chosen.Name is "Some" or "ValueSome" or "Ok" ? fields[0] : throw new InvalidOperationException($"{chosen.Name} {fields.FirstOrDefault()}".Trim());
            },
        };
}
