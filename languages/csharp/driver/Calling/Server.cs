using System.Diagnostics;
using System.Text;
using System.Text.Encodings.Web;
using System.Text.Json;
using System.Text.Json.Nodes;

namespace Bunkai;

/// <summary>Lists what a solution offers, and calls it. The protocol is in languages/DRIVERS.md.</summary>
internal static class Server
{
    public static readonly JsonSerializerOptions Plainly = new() { Encoder = JavaScriptEncoder.UnsafeRelaxedJsonEscaping };

    private const string Mark = "\n\u001ebunkai ";

    /// <summary>The use of a library that is not there, even if the solution went on to catch it.</summary>
    private static Exception? absence;

    public static void Serve()
    {
        using var requests = new StreamReader(Console.OpenStandardInput(), Encoding.UTF8);
        var replies = TextWriter.Synchronized(new StreamWriter(Console.OpenStandardOutput(), new UTF8Encoding(false)));
        Console.SetIn(TextReader.Null);
        Console.SetOut(replies);
        AppDomain.CurrentDomain.FirstChanceException += (_, thrown) => absence ??= thrown.Exception as DllNotFoundException;
        var listing = Load(replies);
        while (requests.ReadLine() is { } line)
        {
            Reply(replies, Answer(listing, line));
        }
        // A thread that the solution started would keep the process alive.
        Environment.Exit(0);
    }

    private static Listing? Load(TextWriter replies)
    {
        try
        {
            Dialect.Current.Initialise(Solution.Assembly);
            var listing = new Listing();
            Say(replies, listing.AsJson());
            return listing;
        }
        catch (Exception error)
        {
            // With no entries, it can still be run as a program that reads its input.
            Reply(replies, new() { ["entries"] = new JsonArray(), ["skipped"] = new JsonArray(Describe(error.GetBaseException())) });
            return null;
        }
    }

    private static JsonObject Answer(Listing? listing, string line)
    {
        absence = null;
        using var steps = JsonDocument.Parse(line);
        try
        {
            var value = new Request(listing ?? throw new Unfit("anything", "a solution that did not load")).Answer(steps.RootElement);
            return absence is null ? new() { ["value"] = value } : Failure(absence);
        }
        catch (Exception error)
        {
            return Failure(absence ?? (error is TypeInitializationException ? error.GetBaseException() : error));
        }
    }

    private static JsonObject Failure(Exception error) => new()
    {
        ["error"] = error is Unfit or DllNotFoundException ? error.Message : Describe(error),
        ["kind"] = error switch
        {
            Unfit => "unfit",
            DllNotFoundException or FileNotFoundException or DirectoryNotFoundException or PlatformNotSupportedException => "missing",
            InvalidCastException => "mismatch",
            OutOfMemoryException => "memory",
            InsufficientExecutionStackException => "stack",
            _ => "raised",
        },
    };

    private static string Describe(Exception error)
    {
        var frame = new StackTrace(error, true).GetFrames()
            .FirstOrDefault(it => it.GetFileLineNumber() > 0 && it.GetMethod()?.Module.Assembly != typeof(Server).Assembly);
        var place = frame is null ? "" : $" ({Path.GetFileName(frame.GetFileName())}, line {frame.GetFileLineNumber()})";
        return $"{error.GetType().Name}: {error.Message}{place}";
    }

    private static void Reply(TextWriter replies, JsonObject message) => Say(replies, message.ToJsonString(Plainly));

    private static void Say(TextWriter replies, string json)
    {
        replies.Write($"{Mark}{json}\n");
        replies.Flush();
    }
}
