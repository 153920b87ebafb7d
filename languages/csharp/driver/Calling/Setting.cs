using System.Reflection;

namespace Bunkai;

/// <summary>A public property or field that can be given a value.</summary>
internal sealed record Setting(Slot Slot, Action<object?, object?> Set)
{
    public static List<Setting> AllOf(Type type) =>
    [
        .. from property in type.GetProperties(BindingFlags.Public | BindingFlags.Instance)
           where property.SetMethod is { IsPublic: true } && property.GetIndexParameters().Length == 0 && Solution.Owns(property.DeclaringType)
           select new Setting(new Slot(property.Name, property.PropertyType), (owner, value) => Callable.Invoke(property.SetMethod!, owner, [value])),
        .. from field in type.GetFields(BindingFlags.Public | BindingFlags.Instance)
           where !field.IsInitOnly && !type.IsEnum
           select new Setting(new Slot(field.Name, field.FieldType), field.SetValue),
    ];

    /// <summary>Makes an object from nothing, and gives it these.</summary>
    public static Callable MakerOf(Type type, List<Setting> settings)
    {
        var form = Dialect.Current.SpellInitialiser(type, string.Join(", ", settings.Select(it => $"{it.Slot.Name} = {Dialect.Hole}")));
        return new Callable(Dialect.Current.NameOf(type), [.. settings.Select(it => it.Slot)], type, form, (_, values) =>
        {
            var made = type.GetConstructor([]) is { } constructor ? Callable.Invoke(constructor, null, []) : Activator.CreateInstance(type);
            foreach (var (setting, value) in settings.Zip(values))
            {
                setting.Set(made, value);
            }
            return made;
        });
    }
}
