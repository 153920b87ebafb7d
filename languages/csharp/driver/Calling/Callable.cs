using System.Reflection;

namespace Bunkai;

/// <summary>A parameter, or a property that is set as an object is made.</summary>
internal sealed record Slot(string Name, Type Type)
{
    /// <summary>It is a <c>params</c> array, so one item will do.</summary>
    public bool Gathers { get; init; }

    /// <summary>It is a constructor's, and names an interface: the place for a service, not for the input.</summary>
    public bool IsDependency { get; init; }

    public bool IsOptional { get; init; }

    public object? Default { get; init; }

    public static Slot Of(ParameterInfo parameter)
    {
        var gathers = parameter.IsDefined(typeof(ParamArrayAttribute));
        return new Slot(parameter.Name ?? "", parameter.ParameterType)
        {
            Gathers = gathers,
            IsDependency = parameter.Member is ConstructorInfo && parameter.ParameterType.IsInterface && Solution.Owns(parameter.ParameterType),
            IsOptional = gathers || parameter.IsOptional || parameter.CustomAttributes.Any(it => it.AttributeType.Name == "OptionalArgumentAttribute"),
            Default = gathers ? Array.CreateInstance(parameter.ParameterType.GetElementType()!, 0) : parameter.IsOptional ? Type.Missing : null,
        };
    }
}

/// <summary>A value that a test can name.</summary>
internal sealed record Constant(string Name, string Source, Func<object?> Value);

/// <summary>One way to call something, with a fixed number of arguments.</summary>
internal sealed record Callable(string Name, Slot[] Slots, Type Returns, string Form, Func<object?, object?[], object?> Call)
{
    public bool IsHidden { get; init; }

    public bool IsProperty { get; init; }

    /// <summary>Its collaborators were picked from several, and the author may pick otherwise.</summary>
    public bool IsGuess { get; init; }

    /// <summary>Its arguments follow it with only spaces between them.</summary>
    public bool IsCurried { get; init; }

    /// <summary>Spans and <c>out</c> parameters cannot pass through reflection.</summary>
    public bool IsPossible => Slots.Select(it => it.Type).Append(Returns).All(it => it is { IsByRef: false, IsByRefLike: false, IsPointer: false });

    public static object? Invoke(MethodBase method, object? receiver, object?[] arguments)
    {
        const BindingFlags plainly = BindingFlags.DoNotWrapExceptions;
        var result = method is ConstructorInfo constructor
            ? constructor.Invoke(plainly, null, arguments, null)
            : method.Invoke(receiver, plainly, null, arguments, null);
        if (result is not Task task)
        {
            return result;
        }
        task.GetAwaiter().GetResult();
        return ((MethodInfo)method).ReturnType.GetProperty("Result")?.GetValue(task);
    }

    /// <summary>This one, and those that leave out its optional arguments.</summary>
    public IEnumerable<Callable> WithShorterOnes() =>
        Slots is [.., { IsOptional: true } last] ? Given(Slots.Length - 1, null, () => last.Default).WithShorterOnes().Append(this) : [this];

    /// <summary>The same with one argument fewer, which <paramref name="source"/> spells unless it goes unsaid.</summary>
    public Callable Given(int index, string? source, Func<object?> value)
    {
        var pieces = Form.Split(Dialect.Hole);
        var joined = (source is null ? pieces[index].TrimEnd(',', ' ') : pieces[index] + source) + pieces[index + 1];
        return this with
        {
            Slots = [.. Slots[..index], .. Slots[(index + 1)..]],
            Form = string.Join(Dialect.Hole, pieces[..index].Append(joined).Concat(pieces[(index + 2)..])),
            Call = (receiver, arguments) => Call(receiver, [.. arguments[..index], value(), .. arguments[index..]]),
        };
    }
}
