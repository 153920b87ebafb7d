using System.Reflection;

namespace Bunkai;

/// <summary>The one collaborator from a library that is given: a logger, since it has no say in an answer.</summary>
internal static class Logger
{
    private const string Library = "Microsoft.Extensions.Logging";

    public static Callable? For(Type type)
    {
        var isLogger = type.Namespace == Library && Types.NameOf(type) == "ILogger";
        var silent = isLogger ? type.Assembly.GetType($"{Library}.Abstractions.{type.Name.Replace("ILogger", "NullLogger")}") : null;
        if (silent is null)
        {
            return null;
        }
        var closed = type.IsGenericType ? silent.MakeGenericType(type.GenericTypeArguments) : silent;
        var instance = closed.InvokeMember("Instance", BindingFlags.GetField | BindingFlags.GetProperty, null, null, [], null);
        return new Callable(closed.Name, [], closed, $"{Dialect.Current.Spell(closed)}.Instance", (_, _) => instance);
    }
}
