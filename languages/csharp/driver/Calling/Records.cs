using System.Text.Json;

namespace Bunkai;

/// <summary>Makes an object of one of the solution's types from the fields of a record.</summary>
internal sealed class Records(Arguments arguments, JsonElement tag)
{
    private readonly Dictionary<string, JsonElement> fields =
        tag.GetProperty("record").EnumerateObject().DistinctBy(it => Types.Bare(it.Name)).ToDictionary(it => Types.Bare(it.Name), it => it.Value);

    /// <summary>An object that has every field: by the names of parameters or properties, or else by position.</summary>
    public object? Whole(Type type)
    {
        var settings = Construction.SettingsOf(type).FindAll(it => fields.ContainsKey(Types.Bare(it.Slot.Name)));
        var named = Construction.MakersOf(type).Append(Setting.MakerOf(type, settings))
            .FirstOrDefault(it => it.Slots.Length == fields.Count && it.Slots.All(slot => fields.ContainsKey(Types.Bare(slot.Name))));
        var (maker, values) = named is null
            ? arguments.Fit(Construction.MakersOf(type), [.. fields.Values], type.Name)
            : arguments.Fit([named], [.. named.Slots.Select(it => fields[Types.Bare(it.Name)])], type.Name);
        return maker.Call(null, values);
    }

    /// <summary>An object that is given whichever fields it asks for.</summary>
    public object? Loosely(Type type)
    {
        var settings = Construction.SettingsOf(type).FindAll(it => FieldFor(it.Slot).Any());
        var makers = Construction.MakersOf(type).Where(it => it.Slots.Length > 0);
        var ways = (settings.Count == 0 ? makers : makers.Append(Setting.MakerOf(type, settings)))
            .Select(it => new Func<object?>(() => it.Call(null, [.. it.Slots.Select(ValueFor)])));
        return Unfit.FirstOf(ways, tag, type.Name);
    }

    private object? ValueFor(Slot slot)
    {
        var values = FieldFor(slot).Concat(Arguments.Tagged(tag, "otherwise")?.EnumerateArray().AsEnumerable() ?? []);
        return Unfit.FirstOf(values.Select(it => new Func<object?>(() => arguments.Convert(it, slot.Type))), tag, slot.Name);
    }

    /// <summary>The field whose name is the longest part of the slot's, as <c>weight</c> is of <c>netWeight</c>.</summary>
    private IEnumerable<JsonElement> FieldFor(Slot slot) =>
        fields.Where(it => Types.Bare(slot.Name).Contains(it.Key)).OrderByDescending(it => it.Key.Length).Take(1).Select(it => it.Value);
}
