using System.Drawing;
using System.Reflection;
using System.Runtime.Loader;

namespace Bunkai;

/// <summary>The assembly that was compiled.</summary>
internal static class Solution
{
    /// <summary>The key of the assembly in an audit, where the solution's own tests have loaded it.</summary>
    public const string UnderAudit = "bunkai.solution";

    public static Assembly Assembly { get; } = AppContext.GetData(UnderAudit) as Assembly ?? Load();

    /// <summary>The types that its author wrote, in the order of the source.</summary>
    public static List<Type> Written { get; } =
        [.. Assembly.GetTypes().Where(IsWritten).OrderBy(it => it.MetadataToken).Select(Types.Closed).OfType<Type>()];

    /// <summary>A type of the solution's, or the one of the runtime that solutions use in place of their own.</summary>
    public static bool Owns(Type? type) => type is { IsArray: false } && (type.Assembly == Assembly || type == typeof(Point));

    /// <summary>Runs it as the program that its author would run.</summary>
    public static int Run(string[] arguments)
    {
        var methods = Written.SelectMany(it => it.GetMethods(Types.Declared)).Where(it => it.IsStatic);
        var main = Assembly.EntryPoint ?? methods.FirstOrDefault(it => it.Name is "Main" or "main");
        try
        {
            var hasStatements = Dialect.Current.Initialise(Assembly);
            if (main is null)
            {
                return hasStatements ? 0 : throw new MissingMethodException("it has no Main");
            }
            return Callable.Invoke(main, null, main.GetParameters().Length == 0 ? [] : [arguments]) is int code ? code : 0;
        }
        catch (Exception error)
        {
            // Left to the runtime, it would abort the process and perhaps write a core dump.
            Console.Error.WriteLine($"{error.GetType().Name}: {error.Message}");
            return 1;
        }
    }

    private static bool IsWritten(Type type) =>
        (Dialect.Current.IsWritten(type) || type == Assembly.EntryPoint?.DeclaringType)
        && !type.IsSubclassOf(typeof(Delegate)) && !type.IsSubclassOf(typeof(Attribute)) && !type.IsSubclassOf(typeof(Exception))
        && (type.DeclaringType is null || IsWritten(type.DeclaringType));

    private static Assembly Load()
    {
        var libraries = File.ReadAllLines(Workshop.Libraries);
        AssemblyLoadContext.Default.Resolving += (context, name) =>
            libraries.FirstOrDefault(it => Path.GetFileNameWithoutExtension(it).Equals(name.Name, StringComparison.OrdinalIgnoreCase)) is { } path
                ? context.LoadFromAssemblyPath(path)
                : null;
        return AssemblyLoadContext.Default.LoadFromAssemblyPath(Path.GetFullPath(Workshop.Assembly));
    }
}
