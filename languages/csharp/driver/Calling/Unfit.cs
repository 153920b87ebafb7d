using System.Text.Json;

namespace Bunkai;

/// <summary>A value cannot be passed as it is, which is no failure of the solution's.</summary>
internal sealed class Unfit(object value, string wanted) : Exception
{
    public override string Message => $"cannot pass {(value is JsonElement json ? json.GetRawText() : value)} to {wanted}";

    /// <summary>What the first of the ways that fits gives.</summary>
    public static T FirstOf<T>(IEnumerable<Func<T>> ways, object value, string wanted)
    {
        foreach (var way in ways)
        {
            try
            {
                return way();
            }
            catch (Unfit)
            {
                continue;
            }
        }
        throw new Unfit(value, wanted);
    }
}
