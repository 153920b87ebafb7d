using System.Globalization;
using System.Text;

namespace Bunkai;

/// <summary>Compiles a solution into the working folder, or serves the one that is there.</summary>
internal static class Program
{
    /// <summary>Systems differ in the main thread's stack, and a verdict should not.</summary>
    private const int StackBytes = 8 << 20;

    private static int Main(string[] arguments)
    {
        CultureInfo.DefaultThreadCurrentCulture = CultureInfo.InvariantCulture;
        Console.OutputEncoding = new UTF8Encoding(false);
        if (Environment.GetEnvironmentVariable("BUNKAI_SCRIPT") is not null)
        {
            return Solution.Run(arguments);
        }
        if (arguments is ["compile", var file, var top])
        {
            Workshop.NoteHints(file, top);
            var complaints = Compiler.Compile(file, top);
            complaints.ForEach(Console.WriteLine);
            return complaints.Count == 0 ? 0 : 1;
        }
        var server = new Thread(Server.Serve, StackBytes);
        server.Start();
        server.Join();
        return 0;
    }
}
