using System.Text.Json;
using System.Text.Json.Nodes;

namespace Bunkai;

/// <summary>The steps of one request, taken in order.</summary>
internal sealed class Request(Listing listing)
{
    private readonly Arguments arguments = new(listing);
    private readonly Results results = new();
    private readonly List<object?> passed = [];
    private object? receiver;
    private object? result;

    public JsonNode? Answer(JsonElement steps)
    {
        for (var index = 0; index < steps.GetArrayLength(); index++)
        {
            var name = $"{steps[index][0]}";
            JsonElement[] values = [.. steps[index][1].EnumerateArray()];
            if (name == "(state)")
            {
                return State();
            }
            if (index == 0)
            {
                Start(name, values);
            }
            else
            {
                Send(name, values);
            }
        }
        return results.Of(result);
    }

    private void Start(string name, JsonElement[] values)
    {
        result = Call(listing.CallablesNamed(name), values, name);
        receiver = listing.IsType(name) ? result : null;
    }

    private void Send(string name, JsonElement[] values)
    {
        receiver ??= result ?? throw new Unfit(name, "nothing");
        result = Call(Types.MethodsOf(receiver.GetType()).Where(it => it.Name == name), values, name);
        if (receiver.GetType().IsInstanceOfType(result))
        {
            receiver = result;
        }
    }

    private object? Call(IEnumerable<Callable> overloads, JsonElement[] values, string name)
    {
        var (callable, fitted) = arguments.Fit(overloads, values, name);
        passed.AddRange(fitted);
        return callable.Call(receiver, fitted);
    }

    private JsonObject State() => new()
    {
        ["(value)"] = results.Of(result),
        ["(arguments)"] = new JsonArray([.. passed.Select(results.Of)]),
        ["(object)"] = results.Of(receiver),
    };
}
