using Xunit;

public class DiamondTests
{
    [Fact]
    public void AStandsAlone()
    {
        List<string> expected = ["A"];

        Assert.Equal(expected, Diamond.Rows('A'));
    }

    [Fact]
    public void BHasThreeRows()
    {
        List<string> expected = [
            " A ",
            "B B",
            " A "];

        Assert.Equal(expected, Diamond.Rows('B'));
    }

    [Fact]
    public void CHasFiveRows()
    {
        List<string> expected = [
            "  A  ",
            " B B ",
            "C   C",
            " B B ",
            "  A  "];

        Assert.Equal(expected, Diamond.Rows('C'));
    }
}
