// A small test runner, so that this kata needs no package. `dotnet run` starts it.
// Its names are xUnit's, so your tests will also run there.
using System.Collections;
using System.Reflection;
using System.Runtime.CompilerServices;

/// <summary>Marks a method as a test.</summary>
[AttributeUsage(AttributeTargets.Method)]
public sealed class FactAttribute : Attribute
{
    /// <summary>A reason not to run it.</summary>
    public string? Skip { get; set; }
}

public static class Assert
{
    public static void True(bool condition) => Equal(true, condition);

    public static void False(bool condition) => Equal(false, condition);

    public static void Equal<T>(T expected, T actual) =>
        Check(AreEqual(expected, actual), $"expected {Show(expected)}\n but got {Show(actual)}");

    /// <summary>Collections are compared item by item, so an array may equal a list.</summary>
    public static void Equal<T>(IEnumerable<T>? expected, IEnumerable<T>? actual) => Equal<object?>((object?)expected, actual);

    public static void Equal(double expected, double actual, int precision) =>
        Equal(Math.Round(expected, precision), Math.Round(actual, precision));

    public static void Contains(string part, string text) =>
        Check(text.Contains(part), $"expected {Show(part)}\n  within {Show(text)}");

    public static T ThrowsAny<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T expected)
        {
            return expected;
        }
        throw new InvalidOperationException($"expected {typeof(T).Name}, but nothing was thrown");
    }

    private static void Check(bool isSo, string complaint)
    {
        if (!isSo)
        {
            throw new InvalidOperationException(complaint);
        }
    }

    private static bool AreEqual(object? left, object? right) =>
        ItemsOf(left) is { } these && ItemsOf(right) is { } those
            ? these.Count == those.Count && these.Zip(those, AreEqual).All(isSame => isSame)
            : Equals(left, right);

    private static string Show(object? value) =>
        ItemsOf(value) is { } items ? $"[{string.Join(", ", items.Select(Show))}]"
        : value is string ? $"\"{value}\""
        : $"{value ?? "null"}";

    private static List<object?>? ItemsOf(object? value) =>
        value is IEnumerable items and not string ? [.. items.Cast<object?>()] : null;
}

public static class TestRunner
{
    private const BindingFlags Every = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    // A test may redirect the console, so the real one is kept.
    private static readonly TextWriter Screen = Console.Out;

    public static int Main()
    {
        var methods = typeof(TestRunner).Assembly.GetTypes().Where(type => !type.IsAbstract || type.IsSealed).SelectMany(type => type.GetMethods(Every));
        var tests = methods.Where(method => method.IsDefined(typeof(FactAttribute))).ToList();
        Screen.WriteLine($"Running facts: {tests.Count}");
        var results = tests.Select(Run).ToList();
        int Count(string result) => results.Count(result.Equals);
        Screen.WriteLine($"Facts: {Count("PASS")} passed, {Count("FAIL")} failed, {Count("SKIP")} skipped");
        return Count("FAIL") == 0 ? 0 : 1;
    }

    private static string Run(MethodInfo test)
    {
        if (test.GetCustomAttribute<FactAttribute>()?.Skip is not null)
        {
            return Report("SKIP", test);
        }
        if (test.ReturnType == typeof(void) && test.IsDefined(typeof(AsyncStateMachineAttribute)))
        {
            return Report("FAIL", test, "\nNothing can wait for an `async void` test. Make it `async Task`.");
        }
        try
        {
            var result = test.Invoke(test.IsStatic ? null : Activator.CreateInstance(test.ReflectedType!), null);
            (result as Task ?? (result as ValueTask?)?.AsTask())?.Wait();
            return Report("PASS", test);
        }
        catch (Exception error)
        {
            var cause = error.GetBaseException();
            var places = $"{cause.StackTrace}".Split('\n').Where(line => line.Contains(":line ") && !line.Contains("TestRunner.cs"));
            return Report("FAIL", test, $"\n{cause.Message}\n{string.Join('\n', places)}");
        }
    }

    private static string Report(string result, MethodInfo test, string details = "")
    {
        Screen.WriteLine($"[{result}] {test.ReflectedType?.Name}.{test.Name}{details}");
        return result;
    }
}
