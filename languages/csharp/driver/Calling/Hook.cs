using System.Collections;
using System.Globalization;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;
using System.Text.Json;
using System.Text.Json.Nodes;

namespace Bunkai;

/// <summary>In an audit, reports the calls that tests make to a method, and answers them as bunkai replies.</summary>
internal static class Hook
{
    /// <summary>The pieces of input that each object has been given.</summary>
    private static readonly ConditionalWeakTable<object, JsonArray> Histories = [];
    /// <summary>Tests may run side by side, and the driver was not written for that.</summary>
    private static readonly object Turn = new();
    private static int callsMade;

    public static object? Call(string mailbox, string role, bool answers, object? receiver, object?[] given, Delegate real)
    {
        // The calls that a solution makes to itself are its own business.
        if (Monitor.IsEntered(Turn))
        {
            return Callable.Invoke(real.Method, real.Target, []);
        }
        lock (Turn)
        {
            AppContext.SetData(Solution.UnderAudit, real.Method.Module.Assembly);
            return Exchange(mailbox, Report(role, answers, receiver, given), new() { ["(arguments)"] = given, ["(object)"] = receiver }, real);
        }
    }

    private static JsonObject Report(string role, bool answers, object? receiver, object?[] given)
    {
        var calls = receiver is null ? [] : Histories.GetValue(receiver, _ => []);
        if (role != "")
        {
            calls.Add(Plain(given.Prepend(role)));
        }
        return new()
        {
            ["answers"] = answers,
            ["calls"] = calls.DeepClone(),
            ["arguments"] = Plain(role == "" ? given : []),
            ["object"] = answers ? Plain(receiver) : null,
        };
    }

    private static object? Exchange(string mailbox, JsonObject call, Dictionary<string, object?> state, Delegate real)
    {
        ExceptionDispatchInfo? error = null;
        try
        {
            state["(value)"] = Callable.Invoke(real.Method, real.Target, []);
            call["after"] = Plain(state);
        }
        catch (Exception thrown)
        {
            error = ExceptionDispatchInfo.Capture(thrown);
        }
        call["failed"] = error is not null;
        var reply = (bool)call["answers"]! || error is not null ? Ask(mailbox, call) : JsonSerializer.SerializeToElement(new JsonObject());
        if (Arguments.Tagged(reply, "error") is { } refusal)
        {
            throw new ArgumentException($"{refusal}");
        }
        if (!reply.EnumerateObject().Any())
        {
            error?.Throw();
        }
        try
        {
            Obey(reply, state, real.Method.ReturnType);
        }
        catch (Exception misfit)
        {
            Ask(mailbox, new() { ["misfit"] = misfit.Message });
        }
        return state.GetValueOrDefault("(value)");
    }

    private static void Obey(JsonElement reply, Dictionary<string, object?> state, Type returns)
    {
        // A listing is needed only for tags that no reply has.
        var converter = new Arguments(null!);
        if (Arguments.Tagged(reply, "value") is { } value)
        {
            state["(value)"] = converter.Convert(value, returns);
        }
        foreach (var change in Arguments.Tagged(reply, "changes")?.EnumerateArray().ToArray() ?? [])
        {
            Changed(state, typeof(object), [.. change[0].EnumerateArray()], type => converter.Convert(change[1], type));
        }
    }

    /// <summary>Each part is put back, since it may be a struct.</summary>
    private static object? Changed(object? whole, Type type, JsonElement[] path, Func<Type, object?> make)
    {
        object? Deeper(object? part, Type declared) => Changed(part, part?.GetType() ?? declared, path[1..], make);
        if (path.Length == 0)
        {
            return make(type);
        }
        if (whole is IDictionary map)
        {
            map[$"{path[0]}"] = Deeper(map[$"{path[0]}"], typeof(object));
        }
        else if (path[0].ValueKind == JsonValueKind.Number)
        {
            var old = ((IEnumerable)whole!).Cast<object?>().ElementAt(path[0].GetInt32());
            if (Deeper(old, typeof(object)) is var item && (item is ValueType || !ReferenceEquals(item, old)))
            {
                ((IList)whole!)[path[0].GetInt32()] = item;
            }
        }
        else
        {
            FieldInfo field = Types.FieldsOf(type).Find(it => it.Name == $"{path[0]}").Field;
            field.SetValue(whole, Deeper(field.GetValue(whole), field.FieldType));
        }
        return whole;
    }

    private static JsonNode? Plain(object? value)
    {
        var culture = CultureInfo.CurrentCulture;
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        try
        {
            return new Results().Of(value);
        }
        finally
        {
            CultureInfo.CurrentCulture = culture;
        }
    }

    private static JsonElement Ask(string mailbox, JsonObject call)
    {
        var name = Path.Combine(mailbox, $"{Environment.ProcessId}_{Environment.CurrentManagedThreadId}-{callsMade++}");
        File.WriteAllText($"{name}.call", call.ToJsonString() + "\n");
        SpinWait.SpinUntil(() => File.Exists($"{name}.reply") || !Directory.Exists(mailbox));
        var reply = JsonSerializer.Deserialize<JsonElement>(File.ReadAllText($"{name}.reply"));
        File.Delete($"{name}.reply");
        return reply;
    }
}
